import { audit } from "./support/audit.js";
import { expect, test } from "./support/fixtures.js";
import { apiOf, HANDS } from "./support/hands.js";
import { DRAW } from "./support/lines.js";

for (const [hand, hold] of HANDS) {
  test(`a review finds where a game was lost, and lets it be tried again, by ${hand}`, async ({
    played,
    visitor,
    server,
  }) => {
    // The last nine moves of the drawn game, spoilt by playing the worst move first.
    const api = (route, moves) => apiOf(server)(route, { moves: moves.join("") });
    const moves = DRAW.slice(0, 51);
    const { board, turn } = (await api("position", moves)).state;
    const choices = (await api("analysis", moves)).moves;
    const [best, worst] = [choices[0], choices.at(-1)];
    const host = await played([worst.square], { start: { kind: "position", board, turn } });
    const ada = await hold(visitor);
    await ada.page.addInitScript((token) => {
      localStorage.setItem("reversi:/:token", JSON.stringify(token));
    }, host.token);
    await ada.open(`review?room=${host.room}`);
    await expect(ada.page.getByText("can be reviewed once it is over")).toBeVisible();
    const rest = (await api("analysis", [...moves, worst.square])).line.match(/../g);
    for (const square of rest) await host.move(square);

    await ada.open(`review?room=${host.room}`);
    const verdict = `${worst.square} lost ${best.score - worst.score} discs; ${best.square} was best.`;
    const point = ada.button(/^Turning point/);
    await expect(point).toHaveAccessibleName(new RegExp(`move 1, .*deciding move: ${verdict}`));
    await expect(ada.page.locator(".graph .bar")).toHaveCount(rest.length + 1);
    await expect(ada.button(/^Move 1,/)).toHaveAccessibleName(/A blunder\. It took \d+ s\./);
    await expect(ada.page.getByRole("row", { name: /^Endgame/ })).toHaveText(
      `Endgame0${best.score - worst.score}`,
    );
    await ada.use(point);
    for (const part of [ada.page.locator(".board"), ada.page.locator(".graph"), point]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }

    // A second visit finds its place, and asks for no search.
    const asked = [];
    ada.page.on("request", (request) => asked.push(request.url().match(/v1\/.*?(\w+)(\?|$)/)?.[1]));
    await ada.page.reload();
    await expect(ada.status).toContainText(`Move 1 decided the game${verdict}`);
    await expect(ada.square(worst.square)).toHaveAccessibleName(/the move that was played/);
    await expect(ada.square(best.square)).toHaveAccessibleName(/the best move, exactly/);
    expect(asked.filter(Boolean)).toEqual([host.room, "position", "review"]);
    await audit(ada, "review");

    await ada.play(best.square);
    await expect(ada.status).toContainText(`${best.square} was best.`);
    await ada.follow("The game's page");
    await expect(ada.page).toHaveURL(/\/r\//);
    await ada.page.goBack();
    await expect(ada.status).toContainText("Trying a line");
    await ada.press("Back to the game");

    await ada.follow("Try again");
    await expect(ada.status).toContainText(/^Find a better move for White.*mistake 1 of 1/);
    await expect(ada.square(best.square)).toHaveAccessibleName(/legal move$/);
    await ada.play(worst.square);
    await expect(ada.status).toContainText("is the move that was played");
    await ada.play(best.square);
    await expect(ada.status).toContainText(`${best.score - worst.score} discs better`);
    await ada.press("Next");
    await expect(ada.status).toContainText("No more mistakes");

    await ada.follow("Get better");
    await ada.follow(/My recent mistakes/);
    await ada.press("Show the answer");
    await expect(ada.status).toContainText(verdict);
    if (hand === "touch") await audit(ada, "try again");

    await ada.page.evaluate("document.documentElement.style.fontSize = '175%'");
    const { x, width } = await ada.button("Settings").boundingBox();
    expect(x + width).toBeLessThanOrEqual(ada.page.viewportSize().width);
  });
}

test("a classic game keeps its names through the review, unless rows go as in books", async ({
  game,
}) => {
  const { ada, bob } = await game({ settings: { start: { kind: "classic" } } });
  await ada.move("f4");
  await ada.setting("Number rows from the top");
  await ada.expectSquare("f5", "black, last move");
  await expect(ada.page.locator(".facts")).toContainText("Classic start");
  await bob.move("d3");
  await ada.expectSquare("d6", "white, last move");
  await ada.move("c3");
  await bob.until(() => bob.latest.moved.square === "c6");
  await bob.send({ type: "resign" });
  await ada.follow("Review");
  await ada.expectSquare("c3", "black, last move");
  await expect(ada.button(/^Move 3,/)).toHaveAccessibleName(/Black, c3, c3 (looks|lost)/);

  await ada.setting("Number rows from the top");
  await ada.expectSquare("c6", "black, last move");
  await ada.square("d4").click();
  await ada.page.keyboard.press("ArrowLeft");
  await expect(ada.status).toContainText("Move 2 of 3");
  await ada.press("Export");
  await expect(ada.field("Record")).toHaveValue(/^f5d6c3/);
  await ada.press("Close");
  await ada.page.keyboard.press("ArrowLeft");
  await ada.follow("Play from here");
  await ada.press(/Play the computer/);
  await expect(ada.seat("White")).toContainText("You");
  await ada.expectSquare("f4", "black");
});
