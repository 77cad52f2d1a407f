// Who a browser is: on several devices, without storage, and once deleted.

import { expect, PHONE, test } from "./support/fixtures.js";

test("a deleted name leaves open pages with its chat, and does not come back", async ({
  game,
  visitor,
}) => {
  const { ada, bob } = await game();
  await ada.say("Remember me");
  const watcher = await (await visitor()).open(`r/${bob.room}`);
  await expect(watcher.field("Messages")).toContainText("Remember me");
  await ada.follow("You");
  const phone = await visitor();
  await phone.continueAs(ada);
  await expect(ada.notice).toHaveText("Your other device now plays as you.");
  await expect(ada.dialog).toHaveCount(0);
  const storageState = await phone.page.context().storageState();

  await ada.deletePlayer();
  await expect(watcher.seat("Black")).toContainText("Unnamed");
  await expect(watcher.page.locator("main")).not.toContainText(/Remember me|Ada/);
  await expect(phone.field("Your name")).not.toHaveValue("Ada");
  // This device was switched off at the time.
  const tablet = await (await visitor({ storageState })).open();
  for (const device of [phone, tablet]) {
    await device.press(/Play a friend/);
    await expect(device.page.locator(".seat", { hasText: "You" })).toContainText(/\w+ \w+/);
    await expect(device.page.locator(".seats")).not.toContainText("Ada");
  }
});

test("where storage is blocked, a guest is warned first, and a reload keeps the seat", async ({
  visitor,
  bot,
}) => {
  const bob = await bot("Bob");
  await bob.send({ type: "create", color: "white" });
  const ada = await visitor({ ...PHONE, viewport: { width: 375, height: 553 } });
  await ada.page.addInitScript(() => {
    for (const store of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, store, { get: () => JSON.parse("") });
    }
  });
  await ada.open(`join/${bob.latest.snapshot.invite}`);
  await expect(ada.page.getByText("only this tab will hold your seat")).toBeInViewport();
  await expect(ada.button("Join game")).toBeInViewport({ ratio: 1 });
  await ada.press("Join game");
  await ada.page.waitForURL(/\/r\//);
  await ada.page.reload();
  await ada.move("f4");
  await ada.follow("Reversi");
  await expect(ada.page.getByText("only this tab will hold your seat")).toBeVisible();
  await ada.page.reload();
  await expect(ada.list("Your games")).toHaveCount(1);
});

test("Delete comes before the past games", async ({ game }) => {
  const { ada, bob } = await game();
  await bob.send({ type: "resign" });
  await ada.follow("You");
  await expect(ada.page.getByRole("heading", { level: 2 })).toHaveText([
    "Notifications",
    "Recovery link",
    "Continue on another device",
    "Your devices",
    "Delete my player",
    "Recent opponents",
    "Past games",
  ]);
});

test.describe("where games are kept for 12 hours", () => {
  test.use({ flags: ["--keep-games", "12h"] });

  test("About says so", async ({ visitor }) => {
    const { page } = await (await visitor()).open("about");
    await expect(page.getByText("Finished games are kept for 12 hours.")).toBeVisible();
  });
});
