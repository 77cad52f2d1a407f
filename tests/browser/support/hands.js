// Two ways to work a page, so that one flow can be tested with each.

import { expect, PHONE } from "./fixtures.js";

const BY_TOUCH = {
  options: { ...PHONE, viewport: { width: 375, height: 553 }, colorScheme: "dark" },
  use: (control) => control.tap(),
  play: (visitor, square) => visitor.square(square).tap(),
};

const BY_KEYBOARD = {
  options: { colorScheme: "light" },
  async use(control) {
    await expect(control).toBeEnabled();
    await control.press((await control.getAttribute("type")) === "radio" ? "Space" : "Enter");
  },
  async play({ page }, square) {
    await page.keyboard.type(square);
    await page.keyboard.press("Enter");
  },
};

/** For each way, its name and a function that makes a visitor who keeps to it. */
export const HANDS = Object.entries({ touch: BY_TOUCH, keyboard: BY_KEYBOARD }).map(
  ([name, { options, use, play }]) => [
    name,
    async (newVisitor) => {
      const visitor = await newVisitor(options);
      return Object.assign(visitor, {
        use,
        press: (label) => use(visitor.button(label)),
        follow: (label) => use(visitor.page.getByRole("link", { name: label }).first()),
        touch: (square) => play(visitor, square),
        async play(square) {
          await expect(visitor.square(square)).toHaveAccessibleName(/legal move/);
          await play(visitor, square);
        },
      });
    },
  ],
);

/** Asks a server's routes directly, for what a page ought to show. */
export function apiOf(server) {
  return async (route, query) =>
    (await fetch(`${server.url}api/v1/${route}?${new URLSearchParams(query)}`)).json();
}
