// The links that a host who opens the page on the server's own machine can hand out.

import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "./support/fixtures.js";
import { Server } from "./support/server.js";

const ADVICE = /works only on this computer.*REVERSI_PUBLIC_URL/;

/** Shows each link that is meant for someone else, and checks the part of the page that has it. */
async function eachLink(ada, check) {
  await ada.press(/Play a friend/);
  await check(ada.page.getByRole("region", { name: "Invite a friend" }), "join/");
  await ada.follow("Reversi");
  await ada.press(/Play the computer/);
  await ada.press("Share");
  await check(ada.dialog, "r/");
  await ada.page.keyboard.press("Escape");
  await ada.follow("You");
  await ada.press("Get a code");
  await check(ada.dialog, "profile");
}

test("without a public address, each link says how to get one", async ({ visitor }) => {
  const ada = await (await visitor()).open();
  await eachLink(ada, (part) => expect(part).toContainText(ADVICE));
});

test.describe("with a public address", () => {
  test.use({ flags: ["--public-url", "https://play.example/club/"] });

  test("each link and QR code uses it", async ({ visitor }) => {
    const ada = await (await visitor()).open();
    const drawn = [];
    ada.page.on("request", (sent) => sent.url().endsWith("/qr") && drawn.push(sent.postData()));
    await eachLink(ada, async (part, path) => {
      const start = `https://play.example/club/${path}`;
      if (path !== "profile") await expect(part.getByRole("textbox")).toHaveValue(RegExp(start));
      if (path !== "r/") {
        await expect(part.getByRole("img")).toHaveAttribute("src", /^data:image\/svg/);
        expect(drawn.at(-1)).toContain(start);
      }
      await expect(part).not.toContainText(ADVICE);
    });
  });
});

test("a dashboard that the host names can frame the page, and play in it", async ({ browser }) => {
  const dashboard = createServer((_, answer) => {
    answer.setHeader("content-type", "text/html");
    answer.end(`<iframe src="${server.url}" width="900" height="700"></iframe>`);
  });
  await once(dashboard.listen(0, "127.0.0.1"), "listening");
  const site = `http://127.0.0.1:${dashboard.address().port}`;
  const server = await new Server(["--frame-ancestors", site]).start();
  const page = await browser.newPage();
  try {
    await page.goto(site);
    const frame = page.frameLocator("iframe");
    await frame.getByRole("button", { name: /Play a friend/ }).click();
    await expect(frame.getByLabel(/^Invite link/)).toHaveValue(/\/join\//);
  } finally {
    await page.close();
    await server.dispose();
    dashboard.close();
  }
});
