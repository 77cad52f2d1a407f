import { audit } from "./support/audit.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { DRAW, fischer, PASS } from "./support/lines.js";
import { brightnessOf } from "./support/pixels.js";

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

test("a square's name can be typed on a layout of another script", async ({ game }) => {
  const { ada } = await game();
  const devtools = await ada.page.context().newCDPSession(ada.page);
  for (const [square, ...keys] of [
    ["f5", ["а", "KeyF"], ["5", "Digit5"]],
    ["d3", ["δ", "KeyD"], ["3", "Numpad3"]],
    ["b4", ["لا", "KeyB"], ["٤", "Digit4"]],
    ["a1", ["a", "KeyQ"], ["&", "Digit1"]],
  ]) {
    for (const [key, code] of keys) {
      await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
    }
    await expect(ada.square(square)).toBeFocused();
  }
});

test("beside a long clock, a note is whole or left out", async ({ game }) => {
  const settings = { clock: { kind: "per_move", move_ms: 86_399_000 } };
  const { ada } = await game({ settings });
  await expect(ada.seat("White")).toContainText("Here");
  const shown = new Set();
  for (let width = 320; width <= 480; width += 10) {
    await ada.page.setViewportSize({ width, height: 750 });
    const fate = await ada
      .seat("White")
      .locator(".note")
      .evaluate((note) => {
        const range = new Range();
        range.selectNodeContents(note);
        const [words, box] = [range, note].map((part) => part.getBoundingClientRect());
        if (words.top >= box.bottom - 1) return "left out";
        return words.right <= box.right + 0.5 ? "whole" : "cut";
      });
    shown.add(fate);
  }
  expect([...shown]).toEqual(["left out", "whole"]);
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
  const brightness = (square, across) => brightnessOf(ada.square(square), across);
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
