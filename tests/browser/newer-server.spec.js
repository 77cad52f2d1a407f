// A newer server may send values, fields and messages that this client has never heard of.

import { expect, test } from "./support/fixtures.js";
import { fischer, WIPE_OUT } from "./support/lines.js";

/** Gives every one of these fields a value from the future, and adds fields and messages. */
function fromTheFuture(...fields) {
  const renew = (json) =>
    JSON.stringify({
      ...JSON.parse(json, (key, value) => (fields.includes(key) ? "novel" : value)),
      novelty: { more: [1] },
    });
  return async (page) => {
    await page.routeWebSocket(/ws$/, (socket) => {
      socket.connectToServer().onMessage((message) => {
        socket.send(Buffer.from([0xff]));
        socket.send(JSON.stringify({ type: "novel", room: JSON.parse(message).room }));
        socket.send(renew(message));
      });
    });
  };
}

async function expectSense({ page }) {
  await expect(page.locator("body")).not.toContainText(/undefined|null|NaN|novel|Free seat/);
}

test("a game with unknown kinds, reasons and results is played to its end", async ({ game }) => {
  const prepare = fromTheFuture("kind", "reason", "result", "opponent", "channel", "code");
  const { ada, bob, play } = await game({ settings: fischer(600), prepare });
  await bob.send({ type: "chat", text: "Good luck" });
  await expect(ada.field("Messages")).toContainText("Good luck");
  await bob.send({ type: "offer", kind: "draw" });
  await play(WIPE_OUT);
  await expect(ada.status).toContainText(/Game over.*Discs 13–0/);
  await expect(ada.page.locator(".facts")).not.toContainText("No clock");
  await expectSense(ada);

  await ada.follow("You");
  await expect(ada.page.getByRole("link", { name: /Ada vs Bob.*Game over/ })).toBeVisible();
  await expectSense(ada);
  await ada.follow("Reversi");
  await ada.button(/Play a friend/).waitFor();
  await expectSense(ada);
});

test("a game with an unknown status is shown, and follows its moves", async ({
  played,
  visitor,
}) => {
  const host = await played(WIPE_OUT.slice(0, 1));
  const ada = await visitor();
  await fromTheFuture("status")(ada.page);
  await ada.open(`r/${host.room}`);
  await host.move(WIPE_OUT[1]);
  await ada.expectScore(3, 3);
  await expectSense(ada);
});

test("a game from an unknown start is reviewed from its first board", async ({
  played,
  visitor,
}) => {
  const host = await played(["e3"], { start: { kind: "handicap", corners: 1 } });
  await host.send({ type: "resign" });
  const ada = await visitor();
  await ada.page.route(/api\/v1\/rooms\/\w+$/, async (route) => {
    const json = await (await route.fetch()).json();
    json.settings.start = { kind: "novel" };
    await route.fulfill({ json });
  });
  await ada.open(`review?room=${host.room}`);
  await ada.expectSquare("a1", "black");
  await ada.expectSquare("e3", "white, last move");
});
