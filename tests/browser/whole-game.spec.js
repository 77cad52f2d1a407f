import { expect, test } from "./support/fixtures.js";
import { DRAW, moverOf } from "./support/lines.js";

test("a browser plays the terminal client through a pass and a crash, while another watches", async ({
  server,
  visitor,
}) => {
  // The default start is the classic one, whose rows run the other way.
  const moves = DRAW.map(([column, row]) => column + (9 - row));
  const ada = await (await visitor()).open();
  await ada.field("Your name").fill("Ada");
  await ada.page.getByText("Game options").click();
  await ada.field("Your colour").selectOption("Black");
  await ada.press(/Play a friend/);
  const bob = server.terminal(
    "join",
    await ada.field(/^Invite link/).inputValue(),
    "--name",
    "Bob",
  );
  await expect(ada.status).toContainText("Your turn");
  const watcher = await (await visitor()).open(`r/${ada.room}`);

  for (const [index, square] of moves.entries()) {
    if (index === 30) {
      await expect(ada.square(moves[29])).toHaveAccessibleName(/last move/);
      await server.kill();
      await expect(ada.link).toContainText("Connection lost");
      await expect(watcher.link).toContainText("Connection lost");
      await server.start();
    }
    if (index === 58) {
      await expect(ada.status).toContainText("Black has no move and passes.");
      await expect(watcher.status).toContainText("Black has no move and passes.");
    }
    if (moverOf(index) === "black") await ada.move(square);
    else bob.input.write(`${square}\n`);
  }

  for (const screen of [ada, watcher]) {
    await expect(screen.status).toContainText(/A draw.*Discs 32–32/);
    await screen.expectScore(32, 32);
    await expect(screen.button(/^Move \d+/)).toHaveCount(60);
  }
  expect(await bob.exit).toBe(0);
  expect(bob.events.filter(({ type }) => type === "passed")).toMatchObject([{ color: "black" }]);
  expect(bob.events.findLast(({ state }) => state).state.outcome.result).toBe("draw");
});
