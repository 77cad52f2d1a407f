// What every view must pass: axe finds nothing, and the page is no wider than the window.

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function audit({ page }, view) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, view).toEqual([]);
  const overflow = await page.evaluate(
    "document.documentElement.scrollWidth - document.documentElement.clientWidth",
  );
  expect.soft(overflow, view).toBe(0);
}
