import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { DRAW, PASS, WIPE_OUT } from "./support/lines.js";

async function paste(visitor, record) {
  await visitor.open("import");
  await visitor.field("Moves or record").fill(record);
  await visitor.press("Read");
}

test("a classic game is exported in tournament numbering, to copy or download", async ({
  played,
  visitor,
}) => {
  const host = await played(["f4", "d3"], { start: { kind: "classic" } });
  const ada = await (await visitor({ permissions: ["clipboard-read", "clipboard-write"] })).open(
    `r/${host.room}`,
  );
  await ada.press("Export");
  await expect(ada.dialog).toContainText("tournament numbering");
  await expect(ada.field("Record")).toHaveValue(/^f5d6\s*$/);
  await ada.press("Copy");
  await expect(ada.dialog).toContainText("Copied.");
  expect(await ada.page.evaluate("navigator.clipboard.readText()")).toMatch(/^f5d6/);
  await ada.field("Keep the rows as played").check();
  await expect(ada.field("Record")).toHaveValue(/^f4d3\s*$/);

  await ada.field("Format").selectOption("GGF");
  await expect(ada.field("Record")).toHaveValue(/^\(;GM/);
  const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.follow("Download")]);
  expect(download.suggestedFilename()).toMatch(/\.ggf$/);
  expect(readFileSync(await download.path(), "utf8")).toBe(await ada.field("Record").inputValue());
});

test("a pasted game can be stepped through, varied, and played on", async ({ visitor }) => {
  const ada = await visitor();
  await paste(ada, `${PASS.join(" ").toUpperCase()} -- e3`);
  await ada.expectScore(6, 7);
  await ada.press("Previous move");
  await ada.square("h8").click();
  await expect(ada.notice).toHaveText("A disc on h8 would flip nothing.");
  await ada.square("f6").click();
  await expect(ada.status).toContainText("Trying a line");
  await ada.press("Back to the game");
  await expect(ada.status).toContainText("Move 8 of 9");
  await ada.follow("Play from here");
  await ada.press(/Two players here/);
  await ada.expectScore(8, 4);
  await ada.move("e3");
  await ada.expectScore(6, 7);
});

test("a dropped file's games are listed beside its faults", async ({ visitor }) => {
  const ada = await visitor();
  await paste(ada, "f5 d6 a1");
  await expect(ada.page.getByRole("alert")).toContainText(/move 3.*a1/i);
  await expect(ada.field("Moves or record")).toHaveValue("f5 d6 a1");

  const pgn = (black, moves) => `[Black "${black}"]\n[White "Bob"]\n\n${moves.join(" ")}\n\n`;
  const content = pgn("Ada", WIPE_OUT) + pgn("Cy", ["f5", "f5"]) + pgn("Di", PASS).repeat(60);
  const dataTransfer = await ada.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "club.pgn"));
    return transfer;
  }, content);
  await ada.page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(ada.page.getByRole("heading", { level: 2 })).toHaveText(
    "61 games, and 1 that could not be read",
  );
  await expect(ada.page.locator(".problem")).toContainText(/game 2/i);
  await ada.field("Find a player").fill("ada");
  await expect(ada.page.getByRole("link", { name: /vs Bob/ })).toHaveCount(1);
  await ada.follow(/Ada vs Bob/);
  await expect(ada.seat("Black")).toContainText("Ada");
  await ada.page.goBack();
  await expect(ada.page.getByRole("link", { name: /Ada vs Bob/ })).toBeVisible();
});

test("a chosen file in UTF-16 is read", async ({ visitor }) => {
  const ada = await (await visitor()).open("import");
  const buffer = Buffer.from(`\ufeff${DRAW.join("")}`, "utf16le");
  const [chooser] = await Promise.all([
    ada.page.waitForEvent("filechooser"),
    ada.press("Choose a file"),
  ]);
  await chooser.setFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await ada.expectScore(32, 32);
});

test("a resigned handicap game can be reviewed, and played on", async ({ played, visitor }) => {
  const host = await played(["e3"], { start: { kind: "handicap", corners: 1 } });
  await host.send({ type: "resign" });
  const ada = await (await visitor()).open(`review?room=${host.room}`);
  await expect(ada.status).toContainText("White wins. Black resigned.");
  await ada.expectSquare("a1", "black");
  await ada.square("f3").click();
  await ada.expectSquare("f3", "black, last move");
});

test("estimates are marked as such, and a busy server is asked again", async ({ visitor }) => {
  const ada = await visitor();
  const json = { code: "unavailable", message: "Too many are waiting." };
  await ada.page.route(/api\/v1\/analysis/, (route) => route.fulfill({ status: 503, json }), {
    times: 1,
  });
  await ada.open("review?moves=f5&from=1&try=f6");
  await expect(ada.page.getByText(json.message)).toBeVisible();
  await expect(ada.square("e6")).toHaveAccessibleName(/legal move, about /);
  await expect(ada.square("e6")).toHaveText(/^≈/);
});
