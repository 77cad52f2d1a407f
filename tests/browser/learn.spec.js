import { audit } from "./support/audit.js";
import { expect, test } from "./support/fixtures.js";
import { apiOf, HANDS } from "./support/hands.js";

/** Solves the puzzle on show. */
async function solve(ada, api, id) {
  let attempt = await api(`puzzles/${id}/attempt`);
  while (attempt.status === "playing") {
    await ada.play(attempt.best);
    const moves = attempt.game.history.map(({ square }) => square).join("") + attempt.best;
    attempt = await api(`puzzles/${id}/attempt`, { moves });
    await expect(ada.page.locator(".moves li button")).toHaveCount(attempt.game.history.length);
  }
  await expect(ada.status).toContainText("Solved!");
}

for (const [hand, hold] of HANDS) {
  test(`a lesson, the daily puzzle and an opening are worked through, by ${hand}`, async ({
    visitor,
    server,
  }) => {
    const api = apiOf(server);
    const ada = await hold(visitor);
    // These pages share their layout with the puzzle, which is audited both ways.
    const auditOnce = (view) => hand === "touch" && audit(ada, view);
    let day = "2030-01-31";
    const daily = await api("puzzles/1");
    await ada.page.route(/puzzles\/daily/, (route) => route.fulfill({ json: { ...daily, day } }));
    await ada.open();
    await ada.follow("Get better");
    await ada.follow(/Beside the corners/);
    await ada.play("b2");
    await expect(ada.status).toContainText("Not quite");
    await ada.expectSquare("a1", "white, last move");
    await ada.press("Try again");
    await ada.play("f5");
    await ada.follow("Next");
    await expect(ada.status).toContainText("C-squares");
    await ada.press("Show me");
    await ada.expectSquare("b2", "empty, legal move, the best move");
    await auditOnce("lesson");
    await ada.play("b2");
    await expect(ada.status).toContainText("Well done!");
    await ada.follow("Get better");
    await expect(ada.page.getByRole("link", { name: /Beside the corners ✓ Done/ })).toBeVisible();
    await audit(ada, "learn");

    await ada.follow("Solve it");
    const { game, best } = await api("puzzles/1/attempt");
    const wrong = game.state.legal.find((square) => square !== best);
    await ada.play(wrong);
    await expect(ada.status).toContainText(new RegExp(`^${wrong} loses.*With best play you end`));
    await ada.page.reload();
    await ada.press("Latest position");
    await audit(ada, "puzzle");
    await ada.press("Try again");
    await solve(ada, api, 1);
    await expect(ada.status).toContainText("Your streak is 1 day.");
    day = "2030-02-01";
    await ada.follow("Get better");
    await ada.follow("Solve it");
    await solve(ada, api, 1);
    await expect(ada.status).toContainText("Your streak is 2 days.");
    await ada.follow("Next puzzle");
    await expect(ada.page).toHaveURL(/puzzle\?id=\d+$/);
    await ada.press("Show the answer");
    await expect(ada.button(/the best move/)).toHaveCount(1);
    day = "2030-02-03";
    await ada.follow("Get better");
    await expect(ada.page.getByRole("link", { name: /Grade 1.* 1 solved/ })).toBeVisible();
    await expect(ada.page.locator(".daily")).not.toContainText("streak");

    // The Tiger, begun in another direction.
    await ada.press("Practise as Black");
    await ada.play("e6");
    await ada.expectSquare("f4", "white, last move");
    await ada.play("g3");
    await expect(ada.status).toContainText("g3 leaves this opening. The book move is c3.");
    await auditOnce("opening");
    for (const square of ["c3", "d3"]) await ada.play(square);
    await ada.press("Play on");
    await expect(ada.seat("White")).toContainText("Level 3");
    await expect(ada.status).toContainText("Your turn");
  });

  test(`a hint leads to a win, and that to the next level, by ${hand}`, async ({ visitor }) => {
    const ada = await (await hold(visitor)).open(`?board=${"bw".padEnd(64, ".")}&turn=black`);
    await ada.press(/Play the computer/);
    await ada.press("Hint");
    await ada.expectSquare("c1", "empty, legal move, the best move");
    await ada.play("c1");
    await ada.press("Try level 4");
    await expect(ada.seat("White")).toContainText("Level 4");
  });
}

test("every lesson has its words, and a game between people has no hint", async ({
  game,
  server,
}) => {
  const { ada } = await game();
  await expect(ada.button("Offer draw")).toBeVisible();
  await expect(ada.button("Hint")).toHaveCount(0);

  await ada.open("lesson");
  for (const { steps } of (await apiOf(server)("lessons")).lessons) {
    for (const { answers } of steps) {
      await expect(ada.status).toHaveAttribute("data-tone", "turn");
      await ada.square(answers[0]).click();
      await expect(ada.status).toContainText(/^Well done!\w+/);
      await ada.page.locator(".actions .primary").click();
    }
  }
  await expect(ada.seat("White")).toContainText("Level 1");
});
