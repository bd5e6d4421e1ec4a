// What he has begun, and only the browser knows of, is not lost.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { describe } from "node:test";
import { inChromium, until } from "./harness.js";

const onPaper = (game) => game.type("new", "a.campaign", "--roster", resolve("examples/roster.csv"), "--start", "1813-05-01");

describe("drafts", () => {
  const playing = inChromium();

  playing("dice that were tapped outlast a reload, but no other command", { prepare: onPaper }, async (game, page) => {
    game.type("rules", "set", "morale.system", "stollen");
    game.type("battle", "declare", "Halle", "--attacker", "#1", "--defender", "#501");
    await page.goto("table?brigade=2");
    await page.getByText("Test its morale").click();
    await game.press("Rolled 1", page.locator(".hand"));
    await page.reload();
    await page.getByText(/You rolled 1\./).waitFor();
    await game.press("Leave the table");
    await page.goBack();
    await page.getByText(/You rolled 1\./).waitFor();
    await game.press("Take back the 1", page.locator(".hand"));
    assert.equal(await page.evaluate(() => localStorage.length), 0);

    await game.press("Rolled 1", page.locator(".hand"));
    game.type("table", "hit", "#3");
    await page.reload();
    assert.equal(await page.evaluate(() => localStorage.length), 0);
    assert.doesNotMatch(await page.content(), /You rolled/);
  });

  playing("what he has written outlasts the day, and a mere choice does not", { prepare: onPaper }, async (game, page) => {
    game.type("player", "add", "Ney", "#1");
    await page.goto("players");
    await page.getByText(/^Write to/).click();
    await page.getByLabel("Your words").fill("March to the guns");
    await page.goto("corps?id=1");
    await (await game.unfolded(page.getByLabel("Should be").last())).fill("2");
    game.type("advance");
    await page.reload();
    assert.equal(await page.getByLabel("Should be").last().inputValue(), "");
    await page.goto("players");
    await game.shows(/as you left it on another day/);
    await game.press("Send it");
    assert.match(game.type("log"), /March to the guns/);
    assert.equal(await page.getByLabel("Your words").inputValue(), "");
  });

  playing("the grid keeps its choices, and what a row said of its corps", {}, async (game, first) => {
    await game.press("Bring in or raise your armies");
    await first.getByLabel("Rows from a spreadsheet").fill([
      "Side,Corps,Commander,Place,Brigade,Regiment,Men",
      "French,I,Ney,Halle,Left,Oak,500", ",,,,,Ash,600", ",,,,,Elm,700",
      "Prussian,II,,,Right,Fir,400", ",,Kleist,,,Yew,300",
    ].join("\n"));
    await first.getByRole("button", { name: "Add the paste" }).click();
    await first.getByLabel("Add rows together by").selectOption("Brigade");
    await first.getByLabel("Count losses in").selectOption("men");
    await first.getByLabel("Take out row 2").click();
    await first.getByLabel("Take out row 6").click();
    const hasHisChoices = (page) => until(async () => {
      assert.match(await page.locator("#report").innerText(), /French: 1 corps, 1 brigade, 1,300 men/);
      assert.equal(await page.getByLabel("Count losses in").inputValue(), "men");
      return (await page.getByLabel("Add rows together by").inputValue()) === "Brigade";
    });
    await game.press("Help");
    await first.goBack();
    await hasHisChoices(first);

    // Starting the program again opens another tab.
    const page = await game.context.newPage();
    await page.goto(first.url());
    await hasHisChoices(page);
    await game.press("Begin with these forces", page);
    const { counted_in: unit, corps } = game.status();
    assert.equal(unit, "men");
    assert.deepEqual(corps.map((each) => each.commander), ["Ney", "Kleist"]);
    assert.match(game.type("roster"), /Ney,average,Halle/);
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
  });
});
