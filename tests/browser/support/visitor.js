// A person at a browser, who finds things by their roles and names.

import { expect } from "@playwright/test";

export class Visitor {
  constructor(page, base) {
    this.page = page;
    this.base = base;
    this.status = page.locator(".status");
    this.notice = page.locator(".notice");
    this.link = page.locator(".link");
    this.dialog = page.getByRole("dialog");
    this.legal = page.getByRole("button", { name: /legal move/ });
    this.announcements = page.getByRole("log").locator("p");
  }

  async open(path = "") {
    await this.page.goto(new URL(path, this.base).href);
    await this.page.locator("main h1").waitFor({ state: "attached" });
    return this;
  }

  get room() {
    return this.page.url().match(/\/r\/(\w+)/)[1];
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  press(name) {
    return this.button(name).click();
  }

  follow(name) {
    return this.page.getByRole("link", { name }).first().click();
  }

  field(label) {
    return this.page.getByLabel(label);
  }

  square(name) {
    return this.page.locator(`button[aria-label^="${name},"]`);
  }

  seat(color) {
    return this.page.getByRole("group", { name: color, exact: true });
  }

  clock(color) {
    return this.seat(color).getByRole("timer");
  }

  /** Waits until the square is a legal move, plays it, and waits for the disc. */
  async move(name) {
    await this.page.locator(`button[aria-label^="${name}, empty, legal move"]`).click();
    await this.square(name).and(this.page.locator("[data-disc]")).waitFor();
  }

  async setting(label) {
    await this.press("Settings");
    await this.field(label).click();
    await this.press("Close");
  }

  expectScore(black, white) {
    return expect(this.page.locator(".count")).toHaveText([`${black}`, `${white}`]);
  }

  expectSquare(name, description) {
    return expect(this.square(name)).toHaveAccessibleName(`${name}, ${description}`);
  }
}
