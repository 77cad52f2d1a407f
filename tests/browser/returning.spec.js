// Players who come back: the inbox, notifications, the offline page, and an identity that lasts.

import { expect, PHONE, test } from "./support/fixtures.js";
import { TOURNAMENT } from "./support/lines.js";
import { PushService } from "./support/push.js";

const A_DAY_A_MOVE = { clock: { kind: "per_move", move_ms: 86_400_000 } };

test("the inbox leads the home page, counts in the header and the title, and leads on", async ({
  game,
  bot,
}) => {
  const { ada, bob, play } = await game({ settings: A_DAY_A_MOVE });
  await play(["f5", "d6"]);
  const cy = await bot("Cy");
  const against = bob.latest.joined.players.black.id;
  await cy.send({ type: "create", against, color: "black", settings: TOURNAMENT });
  // The game on show is not among those that need her elsewhere.
  await expect(ada.page).toHaveTitle("(1) ● Your turn · Reversi");
  await expect(ada.page.getByRole("link", { name: "Next game", exact: true })).toBeHidden();

  await ada.follow("Reversi");
  await expect(ada.page).toHaveTitle("(2) Reversi");
  await expect(ada.list("Challenges")).toHaveText([/Cy challenges you/]);
  await expect(ada.list("Your games")).toHaveText([/Ada vs Bob.*Your turn.*3–3.*23:59:\d\d left/]);
  await expect(ada.list("Your games").locator("[data-disc]")).toHaveCount(6);
  await ada.follow(/^2 games need you/);
  await ada.move("c3");
  await ada.follow(/^Next game$/);
  await expect(ada.page).toHaveURL(new RegExp(cy.room));
  await expect(ada.page).not.toHaveTitle(/\(/);
  await bob.move("d3");
  await expect(ada.page).toHaveTitle(/^\(1\)/);
});

const pushed = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  service: async ({}, use) => {
    const service = await new PushService().start();
    await use(service);
    service.close();
  },
  flags: ({ service }, use) => use(["--push-origins", service.origin]),
});

pushed(
  "a pushed notification opens its game, and the page opens offline",
  async ({ game, service, server }) => {
    const prepare = (page) => service.serve(page.context());
    const { ada, bob } = await game({ color: "white", settings: A_DAY_A_MOVE, prepare });
    await ada.press("Notify me");
    await ada.confirm("Notify this device");
    await expect(ada.dialog).toContainText("This device is notified.");
    await ada.press("Close");
    await expect(ada.button("Notify me")).toBeHidden();
    await ada.follow("Reversi");
    // The lobby's answer comes after the server has heard that she left the game.
    await expect(ada.page.getByText("Nobody is waiting")).toBeVisible();

    // Chromium can lose a notification if it is asked for its list while it shows one.
    const [worker] = ada.page.context().serviceWorkers();
    await worker.evaluate(() => {
      const show = registration.showNotification.bind(registration);
      self.shown = new Promise((resolve) => {
        registration.showNotification = (...given) => show(...given).then(resolve);
      });
    });
    await bob.move("f5");
    await service.deliverNext(ada.page);
    const bodies = await worker.evaluate(async () => {
      await self.shown;
      return (await registration.getNotifications()).map(({ body }) => body);
    });
    expect(bodies).toEqual(["It is your turn against Bob."]);
    await worker.evaluate(async () => {
      const [notification] = await registration.getNotifications();
      const click = new NotificationEvent("notificationclick", { notification });
      // Only an event of the browser's own can be prolonged.
      dispatchEvent(Object.assign(click, { waitUntil() {} }));
    });
    await expect(ada.page).toHaveURL(`${server.url}r/${bob.room}`);
    await expect(ada.status).toContainText("Your turn");

    const devtools = await ada.page.context().newCDPSession(ada.page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    await server.kill();
    await ada.page.reload();
    await expect(ada.page.getByRole("heading")).toHaveText("You are offline");
    await server.start();
    await ada.press("Try now");
    await ada.move("d6");
  },
);

test("a second person keeps the first's player, who comes back by a recovery link", async ({
  game,
  visitor,
}) => {
  const { ada, bob } = await game({ settings: A_DAY_A_MOVE });
  await ada.press("Keep a recovery link");
  const link = await ada.dialog.getByRole("textbox").inputValue();
  const qr = ada.dialog.getByRole("img", { name: /QR code/ });
  await expect.poll(() => qr.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await ada.press("Close");

  await ada.follow("Reversi");
  await ada.field("Your name").fill("Dee");
  await ada.press(/Play a friend/);
  await ada.confirm("No, I am someone else");
  // The press may have come before the question or fallen on it. Either way, no game is Ada's.
  await expect(ada.notice).toHaveText("You are playing as Dee.");
  await ada.open();
  await expect(ada.page.getByRole("link", { name: /Ada vs Bob/ })).toHaveCount(0);
  await ada.press("Not Dee?");
  await ada.confirm("Play as Ada");
  await expect(ada.list("Your games")).toHaveText([/Ada vs Bob/]);
  expect(bob.latest.renamed).toBeUndefined();

  const phone = await (await visitor(PHONE)).open(link);
  await expect(phone.page).toHaveURL(/\/recover$/);
  await phone.press("Continue");
  await expect(phone.list("Your games")).toHaveText([/Ada vs Bob/]);
  await ada.follow(/^You$/);
  await expect(ada.page.locator(".devices li")).toHaveText([/This browser/, /Chrome, .*Added/]);
  await ada.press(/^Sign out Chrome/);
  await ada.confirm("Sign out");
  await expect(ada.page.locator(".devices li")).toHaveCount(1);
  await expect(phone.notice).toContainText("no longer knows");
  await expect(phone.list("Your games")).toHaveCount(0);
});

test("a game against the computer gives way to a stranger who posts an open game", async ({
  visitor,
}) => {
  const ada = await (await visitor()).open();
  await ada.press(/Play a stranger/);
  await expect(ada.page.getByText("Nobody else is online just now.")).toBeVisible();
  const waiting = ada.page.url();
  await ada.press("Play the computer meanwhile");
  await expect(ada.page.getByText("Still looking")).toBeVisible();
  await ada.page.reload();
  await expect(ada.page.getByText("Still looking")).toBeVisible();

  const bob = await (await visitor()).open();
  await bob.page.getByText("Game options").click();
  await bob.field(/^Clock/).selectOption("5 min + 3 s");
  await bob.press(/Post an open game/);
  await expect(bob.page).toHaveURL(waiting);
  await expect(ada.page).toHaveURL(waiting);
  await ada.follow("Reversi");
  await expect(ada.list("Your games")).toHaveCount(1);
});
