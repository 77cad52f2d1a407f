import { AxeBuilder } from "@axe-core/playwright";
import { expect, PHONE, test } from "./support/fixtures.js";
import { DRAW, fischer, PASS } from "./support/lines.js";

test("each move, its flips, the pass and the turn are announced once", async ({ game }) => {
  const { ada, play } = await game({ color: "white" });
  await play(PASS.slice(0, 6));
  await ada.page.getByRole("log").evaluate((log) => log.replaceChildren());
  await play(PASS.slice(6), 6);
  await expect(ada.announcements).toHaveText([
    "Black plays a1, flipping b2, c3, d4.",
    "Your turn.",
    "White plays c1, flipping b2.",
    "Black has no move and passes.",
    "Your turn.",
  ]);
  await expect(ada.page.locator("[aria-live], [role=status], [role=alert]")).toHaveCount(1);
});

test("a game is played, and an offer answered, by keyboard alone", async ({ game }) => {
  const { ada, bob } = await game();
  const { keyboard } = ada.page;
  const focused = ada.page.locator(":focus");
  await keyboard.type("F5");
  await expect(focused).toHaveAccessibleName("f5, empty, legal move");
  await keyboard.press("Enter");
  await bob.move("d6");
  await expect(ada.status).toContainText("Your turn");
  for (const key of ["Up", "Up", "Left", "Left", "Left"]) await keyboard.press(`Arrow${key}`);
  await keyboard.press("Space");
  await expect(focused).toHaveAccessibleName("c3, black, last move");

  await bob.send({ type: "offer", kind: "draw" });
  await expect(ada.announcements.last()).toHaveText("Bob offers a draw.");
  await keyboard.press("Tab");
  await expect(focused).toHaveAccessibleName("Accept");
  await keyboard.press("Enter");
  await expect(ada.announcements.last()).toHaveText(/^A draw\. The players agreed\./);
});

test("flips ripple outward, unless motion is reduced", async ({ game }) => {
  const recordDelays = () => {
    const { animate } = Element.prototype;
    window.delays = {};
    Element.prototype.animate = function (frames, timing) {
      window.delays[this.parentElement.ariaLabel.slice(0, 2)] = timing.delay;
      return animate.call(this, frames, timing);
    };
  };
  const { ada, play } = await game({ prepare: (page) => page.addInitScript(recordDelays) });
  await play(PASS.slice(0, 6));
  await expect(ada.status).toContainText("Your turn");
  expect(await ada.page.evaluate("delays")).toEqual({});
  await ada.page.emulateMedia({ reducedMotion: "no-preference" });
  await ada.move("a1");
  const { b2, c3, d4 } = await ada.page.evaluate("delays");
  expect(c3).toBeGreaterThan(b2);
  expect(d4).toBeGreaterThan(c3);
});

test("sides, the last move and presence stay distinct when colours are forced", async ({
  game,
}) => {
  const { ada, bob, play } = await game();
  await play(PASS.slice(0, 2));
  bob.close();
  await expect(ada.seat("White")).toContainText("Away");
  // The brightness of what is really painted, at a fraction of the way across a square.
  const brightness = async (square, across) => {
    const png = await ada.square(square).screenshot();
    return ada.page.evaluate(
      async ([bytes, fraction]) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        const [r, g, b] = canvas.getImageData(image.width * fraction, image.height / 2, 1, 1).data;
        return 0.3 * r + 0.59 * g + 0.11 * b;
      },
      [[...png], across],
    );
  };
  const devtools = await ada.page.context().newCDPSession(ada.page);
  for (const force of [
    () => devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true }),
    () => ada.page.emulateMedia({ forcedColors: "active", colorScheme: "dark" }),
  ]) {
    await force();
    expect(await brightness("d3", 0.25)).toBeLessThan(70);
    expect(await brightness("c3", 0.25)).toBeGreaterThan(200);
    expect(await brightness("c3", 0.5)).toBeLessThan(150);
  }
});

test("the board, clocks and score fit every screen without scrolling", async ({ game }) => {
  const { ada } = await game({ settings: fischer(3600) });
  const screens = [
    [320, 480],
    [320, 568],
    [390, 750],
    [768, 1024],
    [900, 800],
    [1280, 720],
    [1440, 2560],
  ];
  for (const [width, height] of screens.flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ])) {
    await ada.page.setViewportSize({ width, height });
    const faults = await ada.page.evaluate(() => {
      const outside = [...document.querySelectorAll(".board, .clock, .count, .status")].filter(
        (part) => {
          const box = part.getBoundingClientRect();
          const seat = part.closest(".seat")?.getBoundingClientRect();
          return (
            box.top < 0 ||
            box.left < 0 ||
            box.bottom > innerHeight ||
            box.right > (seat?.right ?? innerWidth)
          );
        },
      );
      const sideways = document.documentElement.scrollWidth > innerWidth;
      return [...outside.map((part) => part.className), ...(sideways ? ["page"] : [])];
    });
    expect(faults, `${width} by ${height}`).toEqual([]);
    const board = await ada.page.locator(".board").boundingBox();
    expect(board.width, `${width} by ${height}`).toBeGreaterThan(0.6 * Math.min(width, height));
  }
});

async function audit({ page }, view) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, view).toEqual([]);
  const overflow = await page.evaluate(
    "document.documentElement.scrollWidth - document.documentElement.clientWidth",
  );
  expect.soft(overflow, view).toBe(0);
}

for (const [look, options] of [
  ["a light desktop", { colorScheme: "light" }],
  ["a dark phone", { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: "dark" }],
]) {
  test(`axe finds nothing on the pages around a game, on ${look}`, async ({ visitor, bot }) => {
    const bob = await bot("Bob");
    await bob.send({ type: "create", opponent: "anyone" });
    const ada = await visitor(options);
    for (const path of ["help", "about", "print", "r/000000000000", `r/${bob.room}`, "profile"]) {
      await audit(await ada.open(path), path);
    }
    await ada.press("Get a code");
    await ada.dialog.waitFor();
    await audit(ada, "device code");
    await ada.open("import");
    await ada.field("Moves or record").fill(`${DRAW.join("")}\n${PASS.join("")}\nf5f5`);
    await ada.press("Read");
    await ada.page.getByRole("heading", { level: 2 }).waitFor();
    await audit(ada, "import");
    await ada.open();
    await ada.page.getByText("Game options").click();
    await audit(ada, "home");
    await ada.press(/Play a friend/);
    await ada.button("Copy link").waitFor();
    await audit(ada, "invite");
  });

  test(`axe finds nothing in a game, on ${look}`, async ({ game }) => {
    const { ada, bob, play } = await game({ ...options, color: "white", settings: fischer(600) });
    await play(PASS);
    await bob.send({ type: "chat", text: "Oh dear" });
    await bob.send({ type: "offer", kind: "draw" });
    await ada.button("Accept").waitFor();
    await audit(ada, "game");
    for (const dialog of ["Settings", "Resign", "Share", "Export"]) {
      await ada.press(dialog);
      await ada.dialog.waitFor();
      await audit(ada, dialog);
      await ada.press("Close");
    }
    await ada.press("Accept");
    await ada.button("Rematch").waitFor();
    await audit(ada, "result");
    await audit(await ada.open(`r/${bob.room}?view=stream`), "stream");
    await ada.open("review?moves=f5");
    await ada.page.getByRole("heading", { level: 2, name: /Turning|No move/ }).waitFor();
    await audit(ada, "review");
  });
}
