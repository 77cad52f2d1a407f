// Rated games, challenges, players' pages, namesakes and claims.

import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, PHONE, test } from "./support/fixtures.js";
import { fischer, PASS, TOURNAMENT } from "./support/lines.js";

async function expectAccessible({ page }) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test.use({ flags: ["--rate-limits", "on"] });

test("two rivals play rated, challenge each other, and look back on it", async ({
  visitor,
  bot,
}) => {
  const ada = await (await visitor(PHONE)).open();
  await ada.rename("Ada");
  await ada.page.getByText("Game options").click();
  await expect(ada.field("Rated game")).toBeDisabled();
  await ada.field(/^Clock/).selectOption("5+3");
  await ada.field(/^Start/).selectOption("tournament");
  await ada.field("Your colour").selectOption("black");
  await ada.field("Rated game").check();
  await ada.press(/Play a friend/);
  const invite = (await ada.page.locator(".invite .code").textContent()).replace("-", "");
  const bob = await bot("Bob");
  await bob.send({ type: "join", invite });
  await ada.move(PASS[0]);
  await bob.move(PASS[1]);
  await expect(ada.button("Take back")).toBeDisabled();
  await bob.send({ type: "resign" });
  await expect(ada.seat("Black")).toContainText("Ada 1662? +162");
  await expect(ada.seat("White")).toContainText("Bob 1338? −162");
  await expect(ada.status).toContainText("You win (+162)");
  await expect(ada.announcements.last()).toHaveText("Your rating is now 1662 (+162).");
  await expect(ada.page.getByText("Against Bob, you have won 1, drawn 0")).toBeVisible();

  // From the past game, with its terms. Bob says no.
  await ada.press("Challenge");
  await expect(ada.field("Rated game")).toBeChecked();
  await ada.confirm("Send the challenge");
  await expect(ada.status).toContainText("Waiting for Bob");
  await bob.send({ type: "decline_challenge", room: ada.room, reason: "clock" });
  await expect(ada.status).toContainText("Bob declinedNot with this clock.");

  // Bob asks twice. Ada declines, and then accepts and loses.
  const against = bob.latest.snapshot.players.black.id;
  const settings = { ...TOURNAMENT, ...fischer(180, 2) };
  const challenge = async () => {
    await bob.send({ type: "create", against, color: "black", rated: true, settings });
    await ada.open(`r/${bob.room}`);
    await expect(ada.status).toContainText(/Bob #\w{4} challenges youYou play White · Rated/);
  };
  await challenge();
  await ada.press("Decline…");
  await ada.confirm("I am busy just now.");
  await bob.until(() => bob.latest.challenge_declined?.reason === "busy");
  await challenge();
  await ada.press("Accept");
  await bob.move(PASS[0]);
  await ada.move(PASS[1]);
  await ada.press("Resign");
  await ada.confirm("Resign");

  await ada.follow("Bob");
  await expect(ada.page.getByText(/Provisional rating \d+ ± \d+, after 2 rated/)).toBeVisible();
  await expect(ada.page.getByRole("img", { name: /Graph of the rating, from 1338/ })).toBeVisible();
  await expect(ada.page.getByRole("row", { name: "Black 1 0 0" }).first()).toBeVisible();
  await expect(ada.list("Rated and listed games")).toHaveCount(2);
  await expectAccessible(ada);

  // A second challenge to the same player is refused where she can see it.
  await ada.press("Challenge");
  await ada.confirm("Send the challenge");
  await expect(ada.status).toContainText("Waiting for Bob");
  await ada.follow("You");
  await expect(ada.page.getByText("You won 1, drew 0 and lost 1")).toBeVisible();
  await ada.press("Challenge Bob");
  await ada.confirm("Send the challenge");
  await expect(ada.dialog).toContainText("You have already challenged this player.");
  await ada.press("Close");

  await expect(ada.list("Past games")).toHaveCount(2);
  await ada.field("Result").selectOption("won");
  await expect(ada.list("Past games")).toHaveText([/You win · Your rating \+162/]);
  await ada.field(/^Colour/).selectOption("white");
  await expect(ada.page.getByText("None of your games fits.")).toBeVisible();
  const download = ada.page.waitForEvent("download");
  await ada.press("Download all as PGN");
  const pgn = await readFile(await (await download).path(), "utf8");
  expect(pgn.match(/\[Black ".*"\]/g)).toEqual(['[Black "Ada"]', '[Black "Bob"]']);

  await ada.follow("Reversi");
  await ada.follow("Leaderboard");
  await expect(ada.page.getByText("Nobody is here yet.")).toBeVisible();
});

test("namesakes and lookalikes of the computer get tags, and bots a mark", async ({
  game,
  bot,
}) => {
  const { ada, bob } = await game();
  await expect(ada.seat("White").locator(".name")).toHaveText("Bob");
  // These names have a Cyrillic letter each.
  await bob.send({ type: "hello", protocol: 1, name: "Аda" });
  const tag = bob.latest.welcome.player.id.slice(-4);
  await expect(ada.seat("White").locator(".name")).toHaveText(`Аda #${tag}`);
  await expect(ada.seat("Black").locator(".name")).toHaveText(/^Ada #\w{4}$/);

  const fraud = await bot("Cоmputer (level 8)");
  await fraud.send({ type: "create", opponent: "anyone" });
  await ada.follow("Reversi");
  await expect(ada.list("Open games")).toContainText([/Cоmputer \(level 8\) #\w{4}/]);

  // Twenty games between two newcomers are enough to establish both.
  const [engine, cy] = [await bot("Engine"), await bot("Cy")];
  await engine.send({ type: "hello", protocol: 1, name: "Engine", bot: true });
  const settings = { ...TOURNAMENT, ...fischer(300) };
  for (let round = 0; round < 20; round++) {
    await engine.send({ type: "create", color: "black", rated: true, settings });
    await cy.send({ type: "join", invite: engine.latest.snapshot.invite });
    await engine.move(PASS[0]);
    await cy.move(PASS[1]);
    await (round % 2 ? engine : cy).send({ type: "resign" });
  }
  // Games that are counted together tell of it in any order.
  await engine.until(() => engine.heard.some(({ cards }) => cards?.black.rating?.games === 20));
  await ada.follow("Leaderboard");
  await expect(ada.page.getByRole("rowheader")).toHaveText(["1Cy", "1Engine [bot]"]);
  await expect(ada.page.locator("section", { hasText: "Bots" })).toContainText("Engine [bot]");
  await engine.send({ type: "chat", text: "Good game" });
  await ada.open(`r/${engine.room}`);
  await expect(ada.page.locator(".chat li")).toHaveText("Engine [bot] Good game");
});

test("when a stranger leaves, both see the countdown to a claim", async ({ visitor, bot }) => {
  const bob = await bot("Bob");
  const settings = { ...TOURNAMENT, ...fischer(300, 0) };
  await bob.send({ type: "create", opponent: "anyone", color: "black", settings });
  const ada = await visitor();
  // The page is told of a short countdown, so that the server has the last word on the claim.
  await ada.page.routeWebSocket(/ws$/, (page) => {
    const shortened = (message) => message.replace(/(?<="black","claim_in_ms":)\d+/, "4000");
    page.connectToServer().onMessage((message) => page.send(shortened(message)));
  });
  await ada.open(`r/${bob.room}`);
  await ada.press("Join game");
  await bob.move(PASS[0]);
  await ada.move(PASS[1]);

  await ada.follow("Reversi");
  await expect(ada.page.locator(".missed")).toContainText(/can claim it in 0:\d\d/);
  await ada.follow("Return to it");
  await expect(ada.page.locator(".missed")).toHaveCount(0);

  await bob.send({ type: "unwatch" });
  await expect(ada.offer).toContainText(/Bob has left. The win can be claimed in 0:0\d/);
  await ada.press("Claim the win");
  await expect(ada.notice).toContainText(/Your opponent has \d+ s more to come back./);
  await bob.send({ type: "watch" });
  await expect(ada.offer).toHaveCount(0);
});
