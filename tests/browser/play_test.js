// Whole campaigns, played in a browser from an empty folder.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe } from "node:test";
import { inChromium } from "./harness.js";
import { declare } from "./results.js";

const roster = readFileSync("examples/roster.csv", "utf8");

async function paste(game, text) {
  await game.press("Bring in or raise your armies");
  await game.page.getByLabel("Rows from a spreadsheet").fill(text);
  await game.page.getByRole("button", { name: "Add the paste" }).click();
}

describe("the pages", () => {
  const playing = inChromium();

  // Steps up the first few brigades of the attacker.
  async function recordResult(game, losses, verdict) {
    for (const [row, count] of losses.entries()) {
      const brigade = game.page.locator(".loss").nth(row);
      await brigade.locator("summary").click();
      await brigade.getByRole("button", { name: "More" }).click({ clickCount: count });
    }
    await game.page.locator("#result").getByLabel(verdict).check();
    await game.press("Record the result");
  }

  playing("a paper map, from a roster to a replacement and an undo", {}, async (game, page) => {
    await paste(game, roster.replace("infantry,B", "camels,B"));
    await game.comesToShow(/cannot be "camels"/, ".why");
    await page.getByLabel("arm, row 3", { exact: true }).fill("infantry");
    await page.getByText("The roster has no faults.").waitFor();
    assert.deepEqual(readdirSync(game.folder), []);
    await game.press("Begin with these forces");

    await game.press("Orders for French I Corps");
    await page.getByLabel("Place").fill("Lützen");
    await page.getByLabel("Days of march").fill("soon");
    await game.press("See the march");
    await game.shows(/soon/, ".march .fault");
    await page.getByLabel("Days of march").fill("");
    await page.getByLabel("Attack").check();
    await game.press("See the march");
    await game.shows(/Arrives on 1 May/, ".preview");
    await game.press("Give the order");

    await game.press("Declare a battle");
    await declare(game, "Lützen");
    const [sheet] = await Promise.all([page.waitForEvent("popup"), page.getByText("Print the set-up").click()]);
    assert.equal(await sheet.locator(".sides").evaluate((sides) => getComputedStyle(sides).display), "grid");
    await sheet.close();
    await recordResult(game, [3, 2, 2], "French victory");
    assert.equal(game.tokens(0), "3 2 2 0 0 0");

    await game.press("See before and after");
    await game.shows(/1st Brigade\s+3\s+5/, ".before-after");
    await game.press("Consolidate");
    assert.equal(game.tokens(0), "5 1 1 0 0 0");
    await game.press("Today");
    await game.endDay();
    await game.press("End the day…");
    await game.shows(/1st Brigade is back to 2,400 men \(token 4\)/, ".preview");
    await game.leaving(() => page.getByRole("button", { name: "End the day" }).dblclick());
    assert.deepEqual([game.status().day, game.tokens(0)], [3, "4 1 1 0 0 0"]);
    await game.press(/Undo the end of 2 May 1813/);
    assert.deepEqual([game.status().day, game.tokens(0)], [2, "5 1 1 0 0 0"]);

    // The command line moves on while the page waits.
    await game.press("End the day…");
    game.type("advance");
    await game.press("End the day");
    await game.shows(/The campaign has changed/, ".fault");
    assert.equal(game.status().day, 3);
  });

  playing("the program's map, from a scenario to a replacement and an undo", {}, async (game, page) => {
    await game.begin();
    game.type("set", "#501", "place", "F6");
    await page.reload();
    const map = page.locator(".overlay");
    await game.press("French IV Corps", map);
    const { x, y } = await map.evaluate((overlay) => {
      const { left, top, square } = overlay.dataset;
      const scale = overlay.clientWidth / overlay.viewBox.baseVal.width;
      return { x: (+left + 0.5 * square) * scale, y: (+top + 1.5 * square) * scale };
    });
    await game.leaving(() => map.click({ position: { x, y } }));
    await game.shows(/move to Sangerhausen.*Route.*Arrives on/s, ".preview");
    await game.press("Give the order");
    await game.press("French III Corps", map);
    await game.press(/Against .*Prussian I Corps/, map);
    await game.press("Give the order");
    for (let day = 0; day < 3 && game.status().battles.length === 0; day++) await game.endDay();

    await game.press("Go to the battle");
    await game.press("See the forecast");
    await page.locator("#forecast", { hasText: "(attacker)" }).waitFor();
    await game.shows(/French victory \(attacker\)\s+\d/, "#forecast");
    await game.press("Fight it for me");
    await page.getByLabel("The turn after").click();
    await page.getByRole("heading", { name: /^Turn 1 / }).waitFor();
    await game.press(/Undo .*battle/);
    await game.press("Go to the battle");
    await recordResult(game, [3, 2, 2], "French victory");
    await game.press("See before and after");
    await game.press("Consolidate");
    assert.equal(game.tokens(0), "5 1 1 0 0 0");
    await game.press("Today");
    for (let day = 0; day < 3 && game.tokens(0).startsWith("5"); day++) await game.endDay();
    assert.equal(game.tokens(0), "4 1 1 0 0 0");
    await game.press(/Undo the end of/);
    assert.equal(game.tokens(0), "5 1 1 0 0 0");

    await game.press("Diary");
    await page.getByRole("slider").press("Home");
    await page.locator(".drawing svg > title", { hasText: "28 April 1813" }).waitFor({ state: "attached" });
  });

  playing("at the table: a chain of routs, and Stollen's chips", { width: 820, height: 1180 }, async (game, page) => {
    await paste(game, roster);
    await page.getByText("The roster has no faults.").waitFor();
    await game.press("Begin with these forces");
    game.type("battle", "declare", "Halle", "--attacker", "#1", "--defender", "#501");
    await page.goto("table");
    const hand = page.locator(".hand");
    await game.press(/^4th Brigade/);
    await game.press("Take a casualty");
    await game.shows(/needs 5 or more/, ".odds");
    await page.getByLabel("A general").selectOption("Neither");
    await page.locator(".odds", { hasText: "no general" }).waitFor();
    await game.press("Rolled 1", hand);
    await game.shows(/It has routed/, ".hand");
    await hand.getByLabel("3rd Brigade").check();
    await game.press("These must test");
    await game.shows(/3rd Brigade/, ".hand h2");
    await game.press("Rolled 6", hand);
    await game.shows(/No test is owed/);
    await game.press("End the turn");

    await game.press("Leave the table");
    await game.press("Rules");
    await game.press("Details: At the table");
    await page.locator("summary", { hasText: "System" }).click();
    await page.getByLabel("System").selectOption("stollen");
    await game.press("Change");
    await game.shows(/changed from 1813/, ".changed");
    await page.goto("table");
    await game.press("Back to the whole table");
    await game.press(/^Landwehr/);
    await hand.getByText("Test its morale").click();
    await game.press("Rolled 1", hand);
    await game.shows(/You rolled 1\. Tap the die for the reaction of .*Landwehr/, ".dice");
    await game.press("Rolled 4", hand);
    await game.press("Back to the whole table");
    await game.shows(/under.pressure.*orange/, ".stand .chip.orange");
    await game.press("Enter the result");
    assert.equal(await page.getByLabel("4th Brigade: token").inputValue(), "1");
  });

  playing("solo, with a rule tried first", {}, async (game, page) => {
    await game.begin("The Saale", /Play solo/);
    await page.getByLabel("French, against the program").check();
    await game.press("Begin");
    await game.endDay();
    assert.match(game.type("log"), /Prussian I Corps: ordered to/);
    await game.press("Diary");
    await page.goto("diary?day=1");
    assert.doesNotMatch(await page.content(), /ordered to/);
    await game.press(/Undo the end of 28 April/);
    assert.doesNotMatch(game.type("log"), /ordered to/);

    await game.press("Rules");
    await page.getByLabel("Find a rule").fill("attrition");
    await game.press("Search");
    await (await game.unfolded(page.getByLabel("Attrition falls on"))).fill("cooks");
    await game.press("Try it first", page.locator("form:has([value='supply.attrition_falls_on'])"));
    await game.shows(/cooks/, ".field .fault");
  });

  playing("a side's link", { flags: ["--host", "127.0.0.1"] }, async (game, page) => {
    await game.begin();
    await page.goto(game.links[1]);
    await game.shows(/French side/, ".brand");
    assert.doesNotMatch(await page.content(), /Undo|End the day|Blücher/);
    await game.press("Orders for French III Corps");
    await game.press("Hold");
    await game.shows(/ordered to hold/, ".reply");
  });
});
