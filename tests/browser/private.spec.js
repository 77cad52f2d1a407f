// A closed server and its host: getting in, sign-in cards, reports, and what a host can do.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, test } from "./support/fixtures.js";

const PASSPHRASE = "purple otter 42";

const heading = (visitor) => visitor.page.getByRole("heading", { level: 1 });
const part = (visitor, name) =>
  visitor.page.locator("section", {
    has: visitor.page.getByRole("heading", { name, exact: true }),
  });

async function expectAccessible({ page }) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test.describe("on a closed server", () => {
  test.use({
    flags: ["--passphrase", PASSPHRASE, "--server-name", "Class 4b", "--welcome", "Be kind."],
  });

  test("a teacher lets a class in, and deals with a report", async ({ server, visitor }) => {
    const [teacher, ada, mal] = [await visitor(), await visitor(PHONE), await visitor()];
    const addresses = [];
    for (const { page } of [teacher, ada, mal])
      page.on("request", (it) => addresses.push(it.url()));
    const hostLink = server.command("host-link");
    await teacher.open(hostLink);
    await expect(heading(teacher)).toHaveText("Hosting");
    await teacher.field("Names, one to a line").fill("Ada\nBo");
    await teacher.press("Make cards");
    await teacher.page.locator(".sign-in-cards .code").first().waitFor();
    await teacher.page.reload();
    const code = await teacher.page.locator(".sign-in-cards .code").first().textContent();
    await expect(teacher.page.getByAltText(/signs in Ada/)).toHaveAttribute("src", /^data:/);
    const entryLink = await teacher.page.getByRole("textbox", { name: "Entry link" }).inputValue();

    // A card's link works even if its page is drawn before the server has turned the browser away.
    const bo = await visitor();
    await bo.page.routeWebSocket(/ws$/, async (socket) => {
      await bo.page.waitForURL((url) => !url.hash);
      socket.connectToServer();
    });
    const bosCode = await teacher.page.locator(".sign-in-cards .code").last().textContent();
    await bo.open(`recover#${bosCode}`);
    await expect(bo.field("Your name")).toHaveValue("Bo");

    await mal.open(entryLink);
    await expect(mal.page.getByText("Be kind.")).toBeVisible();
    await expect(mal.page).toHaveURL(server.url);
    await mal.rename("Mal");
    await mal.press(/Play a friend/);
    await ada.open(await mal.field(/^Invite link/).inputValue());
    await ada.field("Passphrase").fill("guess");
    await ada.press("Enter");
    await expect(ada.page.locator(".problem")).toContainText("not this server's passphrase");
    await expect(ada.page.locator("body")).not.toContainText(/Class 4b|Mal/);
    await ada.field(/^Code$/).fill(code);
    await ada.press("Sign in");
    await ada.press("Join game");
    await expect(ada.page.locator(".brand")).toHaveText("Class 4b");
    await ada.page.waitForURL(/\/r\//);
    await ada.page.reload();
    await ada.press("Export");
    await ada.field("Format").selectOption("Numbered diagram (SVG)");
    await expect(ada.dialog.getByRole("img")).toHaveJSProperty("naturalWidth", 540);
    const [file] = await Promise.all([ada.page.waitForEvent("download"), ada.follow("Download")]);
    expect(readFileSync(await file.path(), "utf8")).toContain("<svg");
    await ada.confirm("Close");

    await mal.say("<b>rude</b>");
    await ada.press("Mute or report Mal");
    await ada.field(/Hide chat from/).check();
    await expect(ada.page.locator(".chat li")).toHaveCount(0);
    await ada.confirm("Report this message");
    const report = part(teacher, "Reports");
    await teacher.page.reload();
    await expect(report.locator("strong")).toHaveText(/^Mal \S+$/);
    await expect(report.locator("q")).toHaveText("<b>rude</b>");
    await expectAccessible(teacher);
    await report.getByRole("button", { name: "Erase message" }).click();
    await expect(mal.page.locator(".chat li")).toHaveCount(0);
    await report.getByRole("button", { name: "Ban" }).click();
    await teacher.confirm("Ban");
    await expect(heading(mal)).toHaveText("You cannot play here");
    await part(teacher, "Record").getByRole("button", { name: "Undo" }).first().click();
    await expect(part(teacher, "Record")).toContainText("Lifted the ban");
    await mal.press("Try again");
    await expect(mal.field(/^Message$/)).toBeVisible();

    await ada.open("profile");
    await ada.field(/Hide chat from/).uncheck();
    await teacher.press("Ask everyone again");
    await teacher.confirm("Ask everyone");
    await expect(heading(mal)).toHaveText("A private server");
    await mal.page.evaluate((link) => location.assign(link), entryLink);
    await expect(mal.page.locator(".problem")).toContainText("no longer works");
    await mal.field("Passphrase").fill(PASSPHRASE);
    await mal.press("Enter");
    await expect(mal.field("Your name")).toHaveValue("Mal");
    await mal.open("host");
    await expect(mal.page.getByText(/This page is for the server's hosts/)).toBeVisible();

    const stored = await mal.page.evaluate(() => JSON.stringify(localStorage));
    const token = stored.match(/token":"\\"(\w+)/)[1];
    const keys = [hostLink, entryLink].map((link) => link.split("#key=")[1]);
    const seen = decodeURIComponent(addresses.join()) + server.log;
    for (const secret of [...keys, token, PASSPHRASE, code.replaceAll("-", "")]) {
      expect(seen).not.toContain(secret);
    }
    expect(stored).not.toContain(PASSPHRASE);
  });
});

test.describe("with phrases for chat", () => {
  test.use({ flags: ["--chat", "phrases", "--contact", "head@school.example"] });

  test("a player picks what to say, and can play on without a name", async ({ server, game }) => {
    const { ada, bob } = await game();
    await ada.field("Phrase").selectOption("Good luck!");
    await ada.press("Send");
    await bob.until(() => bob.latest.chat?.text === "Good luck!");

    server.command("silence", "Ada");
    server.command("remove-name", "Ada");
    await ada.open("about");
    await expect(ada.page.getByText("To reach its host: head@school.example")).toBeVisible();
    await ada.follow("Reversi");
    await ada.press(/Play the computer/);
    await ada.page.waitForURL(/\/r\//);
  });
});
