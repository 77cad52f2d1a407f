import { expect, test } from "./support/fixtures.js";
import { fischer, PASS } from "./support/lines.js";
import { Visitor } from "./support/visitor.js";

const installClock = (page) => page.clock.install();

test("silence brings a warning within 10 s, and the right board on return", async ({
  game,
  gateway,
}) => {
  const { ada, bob } = await game({ base: gateway.url, prepare: installClock });
  await ada.move("f5");
  gateway.losing = { up: true, down: true };
  await bob.move("d6");
  await ada.page.clock.runFor(10_000);
  expect(await ada.link.textContent()).toMatch(/No answer from the server|Connection lost/);
  await ada.page.clock.runFor(5000);
  gateway.losing = { up: false, down: false };
  await ada.page.clock.runFor(20_000);
  await expect(ada.link).toContainText("Connected");
  await ada.expectSquare("d6", "white, last move");
  await expect(ada.announcements.filter({ hasText: "White plays d6" })).toHaveCount(1);
});

for (const [lost, way] of [
  ["the move", "up"],
  ["its answer", "down"],
]) {
  test(`a move is pending at once, and is played once when ${lost} is lost`, async ({
    game,
    gateway,
  }) => {
    const { ada, bob } = await game({ base: gateway.url });
    gateway.losing[way] = true;
    await ada.square("f5").click();
    await ada.expectSquare("f5", "empty, move being sent");
    if (way === "down") await bob.until(() => bob.latest.moved);
    gateway.cut();
    await ada.expectSquare("f5", "black, last move");
    await bob.move("d6");
    await expect(ada.button(/^Move \d/)).toHaveCount(2);
    await expect(ada.notice).toBeHidden();
  });
}

test("a page that was frozen shows the server's time", async ({ game }) => {
  const { ada, bob, play } = await game({ settings: fischer(300), prepare: installClock });
  await play(PASS.slice(0, 2));
  await expect(ada.clock("Black")).toHaveText(/^4:/);
  // Only the page believes that three minutes have gone by.
  await ada.page.clock.fastForward(180_000);
  await expect(ada.clock("Black")).toHaveText(/^4:/);
  await bob.send({ type: "watch" });
  expect(bob.state.clock.black_ms).toBeGreaterThan(240_000);
});

test("a player who returns after losing on time is told why", async ({ game, gateway }) => {
  const settings = { clock: { kind: "per_move", move_ms: 1000 } };
  const { ada, bob } = await game({ base: gateway.url, settings });
  await ada.move("f5");
  gateway.losing.down = true;
  await bob.move("d6");
  await bob.until(() => bob.latest.ended);
  gateway.cut();
  await expect(ada.status).toContainText(/Bob wins.*Black ran out of time/);
});

test("either of two tabs can be closed, and one tap from home returns to the game", async ({
  game,
  visitor,
  server,
}) => {
  const { ada, bob } = await game();
  const context = ada.page.context();
  const newTab = async (path) => new Visitor(await context.newPage(), server.url).open(path);
  const second = await newTab(`r/${bob.room}`);
  await ada.page.close();
  await second.move("f5");
  const watcher = await (await visitor()).open(`r/${bob.room}`);
  await expect(watcher.seat("Black")).toContainText("Here");
  await second.page.close();
  await expect(watcher.seat("Black")).toContainText("Away");
  await bob.move("d6");
  const third = await newTab("");
  await third.follow(/Ada vs Bob/);
  await third.move("c3");
  await expect(watcher.seat("Black")).toContainText("Here");
});

test("a tab that was opened earlier becomes the player that another tab made", async ({
  visitor,
  server,
}) => {
  const first = await (await visitor()).open();
  const second = await new Visitor(await first.page.context().newPage(), server.url).open();
  await second.press(/Two players here/);
  await second.move("f4");
  await first.page.bringToFront();
  await first.follow(/Two players here/);
  await first.move("f3");
  await second.expectScore(3, 3);
});
