import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { audit } from "./support/audit.js";
import { test as base, expect } from "./support/fixtures.js";
import { apiOf, HANDS } from "./support/hands.js";
import { DRAW, WIPE_OUT } from "./support/lines.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  flags: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "reversi-archive-"));
    const rows = ["black,white,moves", `<b>Ada,Bob,${DRAW.join("")}`, `Cy,Di,${WIPE_OUT.join("")}`];
    writeFileSync(join(folder, "club.csv"), rows.join("\n"));
    await use(["--archive", folder]);
    rmSync(folder, { recursive: true });
  },
});

for (const [hand, hold] of HANDS) {
  test(`a study keeps its variations, and can be turned, edited and explored, by ${hand}`, async ({
    visitor,
    server,
  }) => {
    const ada = await (await hold(visitor)).open("study");
    const tree = ada.page.locator(".tree button");
    await ada.play("f5");
    await expect(ada.page.getByText("This position is in 2 games")).toBeVisible();
    await expect(ada.page.getByRole("row", { name: /^d6 2 Black won 50%, 50%/ })).toBeVisible();
    await ada.press("d6");
    await ada.expectSquare("d6", "white, last move");
    await ada.press("Previous move");
    await ada.play("f6");
    await expect(ada.status).toContainText("Diagonal Opening");
    await ada.press("Cow");
    await expect(tree).toHaveText(["1f5", "2d6", "2f6", "3e6", "4f4", "5e3"]);
    await ada.press("Move 2, d6");
    await audit(ada, "study");

    await ada.follow("<b>Ada vs Bob");
    await expect(ada.status).toContainText("Move 2 of 60");
    await ada.page.goBack();
    await ada.press("Move 3, e6, in a variation");
    await ada.expectSquare("e6", "black, last move");
    await ada.press("Make main line");
    await ada.press("Move 4, f4");
    await ada.expectSquare("f4", "white, last move");
    await ada.press("Delete from here");
    await expect(tree).toHaveText(["1f5", "2f6", "2d6", "3e6"]);
    await ada.press("Turn");
    await expect(tree).toHaveText(["1d6", "2c6", "2c4", "3c5"]);
    await ada.press("Reflect");
    await expect(tree).toHaveText(["1e6", "2f6", "2f4", "3f5"]);
    await ada.press("Share");
    await ada.open(await ada.field("Link to this study").inputValue());
    await expect(tree).toHaveText(["1e6", "2f6", "2f4", "3f5"]);
    await ada.expectSquare("f5", "black, last move");

    await ada.follow("Edit");
    await ada.press("Clear");
    await ada.touch("a1");
    await ada.press("Study it");
    await expect(ada.notice).toContainText("Neither side has a legal move");
    await ada.use(ada.page.getByRole("radio", { name: "White" }));
    await ada.button("Clear").focus();
    await ada.touch("b1");
    await audit(ada, "editor");
    await ada.press("Study it");
    await expect(ada.square("c1")).toHaveAccessibleName(/exactly \+64, best/);
    await ada.press("Play the line as far as c1");
    await expect(ada.status).toContainText("Black wins.");

    // Thinking about the start would go on for 44 s. Near the end it stops by itself.
    await ada.follow("New board");
    await ada.press("Think longer");
    await expect(ada.page.getByText(/^Thinking for \d+ s/)).toBeVisible();
    await ada.press("Stop");
    const moves = DRAW.slice(0, 46).join("");
    await ada.page.route(/analysis(?!.*deep)/, (route) => route.fulfill({ status: 400, json: {} }));
    await ada.open(`study?moves=${moves}`);
    await ada.press("Think longer");
    await expect(ada.page.getByText("Every score is exact.")).toBeVisible();
    const { line } = await apiOf(server)("analysis", { moves });
    await expect(ada.button(/^Play the line/)).toHaveCount(line.length / 2);
  });
}

test("an illegal move in a study's address costs only its own line", async ({ visitor }) => {
  const ada = await (await visitor()).open("study?tree=f5(d6)(a1b2)junk)&moves=f5");
  await ada.press("Move 2, a1, in a variation");
  await expect(ada.notice).toContainText("a1");
  await expect(ada.page.locator(".tree button")).toHaveText(["1f5", "2d6"]);
});
