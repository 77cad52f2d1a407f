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

test("a token that the server does not know gives way to a new player", async ({ visitor }) => {
  const ada = await (await visitor()).open();
  await ada.page.evaluate(() => localStorage.setItem("reversi:/:token", '"from another database"'));
  await ada.open();
  await expect(ada.notice).toContainText("no longer knows");
  await ada.press(/Two players here/);
  await ada.move("f4");
});

test("a refusal that blames the client is shown with its reason, and not retried", async ({
  visitor,
}) => {
  const ada = await visitor();
  let attempts = 0;
  await installClock(ada.page);
  await ada.page.routeWebSocket(/ws$/, (socket) => {
    if (++attempts > 1) socket.connectToServer();
    else socket.close({ code: 1008, reason: "A foreign origin." });
  });
  await ada.open();
  await expect(ada.link).toContainText("The server refused the connection. A foreign origin.");
  await ada.page.clock.runFor(30_000);
  expect(attempts).toBe(1);
  await ada.press("Try now");
  await expect(ada.link).toContainText("Connected");
});

test("a move that the store could not take is sent again, and unknown messages are ignored", async ({
  game,
}) => {
  let refused = false;
  const meddle = (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const { type, id, room } = JSON.parse(message);
      if (type !== "move" || refused) return server.send(message);
      refused = true;
      socket.send(JSON.stringify({ type: "confetti", room }));
      socket.send(
        JSON.stringify({ type: "offered", room, offer: 9, kind: "swap", color: "white" }),
      );
      socket.send(
        JSON.stringify({ type: "error", id, code: "unavailable", message: "Try again." }),
      );
    });
  };
  const { ada } = await game({ prepare: (page) => page.routeWebSocket(/ws$/, meddle) });
  await ada.move("f5");
  expect(refused).toBe(true);
  await expect(ada.button("Accept")).toHaveCount(0);
});
