// Resident bots and matches, as a visitor meets them.

import { fileURLToPath } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, PHONE, test } from "./support/fixtures.js";

const SCRIPT = fileURLToPath(new URL("../terminal/nboard_engine.py", import.meta.url));
const ENGINE = `python3 -S "${SCRIPT}"`;

test("a resident bot is on the home page, marked, and one tap away", async ({
  server,
  visitor,
}) => {
  const serve = ["--serve", "--nboard", ENGINE, "--clocks", "10+5", "--server", server.url];
  const resident = server.terminal("bot", ...serve);
  await expect.poll(() => resident.events.some(({ type }) => type === "inbox")).toBe(true);

  const ada = await (await visitor(PHONE)).open();
  const offer = ada.button(/^First12 \[bot\]/);
  await expect(offer).toContainText("10");
  const { violations } = await new AxeBuilder({ page: ada.page }).setLegacyMode().analyze();
  expect(violations).toEqual([]);
  await offer.tap();

  await ada.legal.first().tap();
  await expect(ada.page.getByRole("group").filter({ hasText: "First12" })).toContainText("[bot]");
  await expect.poll(() => ada.page.locator("[data-disc]").count()).toBeGreaterThan(5);
});

test("a spectator of a match is taken from game to game", async ({ server, visitor }) => {
  const match = server.terminal("match", "level:1", "level:1", "--server", server.url);
  await expect.poll(() => match.events.length).toBeGreaterThan(0);
  const ada = await visitor();
  const seen = new Set();
  ada.page.on("framenavigated", (frame) => seen.add(frame.url()));
  await ada.open(match.events[0].link);
  await expect.poll(() => seen.size, { timeout: 60_000 }).toBeGreaterThan(2);
});
