// Ordering armies that march as one.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "node:test";
import { inChromium } from "./harness.js";

const brunswick = (game) => game.type("new", "armies.campaign", "--scenario", "brunswick-1813", "--seed", "1");

const tap = (game, thing) => game.leaving(() => thing.first().click());
const town = (page, name) => page.locator(`.overlay .town[data-place="${name}"]`).last();
const counterAt = (page, name) => page.locator(`.overlay .counter[data-place="${name}"] button`);
const ordersOf = (game) => game.status().corps.map(({ order }) => [order?.kind, order?.place].join(" ").trim());

describe("armies", () => {
  const playing = inChromium();

  playing("a counter is named for its army, until that is opened", { prepare: brunswick }, async (game, page) => {
    const names = () => page.locator(".overlay a title").allTextContents();
    await page.goto("today");
    assert.deepEqual((await names()).map((name) => /Army/.test(name)), Array(6).fill(true));
    await game.press("French 1st Army", page.locator(".overlay"));
    assert.equal((await names()).filter((name) => /Corps|Guard/.test(name)).length, 3);
    assert.match(await counterAt(page, "Helmstedt").getAttribute("title"), /^Against .*Army/);
  });

  playing("a day in which all six have new orders takes eight clicks", { prepare: brunswick }, async (game, page) => {
    await page.addInitScript(() => addEventListener("click", (event) => event.isTrusted && sessionStorage.setItem("clicks", `${sessionStorage.getItem("clicks") ?? ""}.`), true));
    await page.goto("today");
    await game.press("Order the armies");
    await game.shows(/French 1st Army/, ".orders");
    await tap(game, town(page, "Celle"));
    await tap(game, counterAt(page, "Helmstedt"));
    await game.press("Halt");
    await tap(game, town(page, "Gardelegen"));
    await game.press("Hold");
    await tap(game, town(page, "Egeln"));
    const expected = ["move Celle", "attack Helmstedt", "halt", "move Gardelegen", "hold", "move Egeln"];
    assert.deepEqual(ordersOf(game), expected.flatMap((order) => [order, order, order]));
    await game.press("End the day");
    await game.shows(/battle of Helmstedt waits/);
    assert.equal(await page.evaluate(() => sessionStorage.getItem("clicks").length), 8);
  });

  playing("in its turn an army is sent after another by a click on it", { prepare: brunswick }, async (game, page) => {
    await page.goto("today");
    await game.press("Order the armies");
    await tap(game, counterAt(page, "Brunswick"));
    assert.equal(ordersOf(game)[0], "move Brunswick");
    await game.shows(/2 of 6/, ".orders");
  });

  playing("Undo goes back to the army whose order it was, and the day ends from any turn", { prepare: brunswick }, async (game, page) => {
    await page.goto("today");
    await game.press("Order the armies");
    await game.press("No change");
    await game.press("Hold");
    await game.press("No change");
    await game.press(/Undo/);
    await game.shows(/2 of 6/, ".orders");
    await game.press("Halt");
    await game.press("End the day…");
    await game.press(/Undo/);
    await game.shows(/2 of 6/, ".orders");
    assert.deepEqual(new Set(ordersOf(game)), new Set([""]));
  });

  const merida = (game) => game.type("new", "armies.campaign", "--scenario", `${process.cwd()}/examples/merida.toml`, "--seed", "1");
  playing("only those raid for whom he writes a die", { prepare: merida }, async (game, page) => {
    await page.goto("today");
    await page.getByText("Roll on Raid").click();
    await game.press("Enter these dice");
    await game.shows(/Nothing was rolled/);
    await page.getByLabel("3rd Guerrilla against Toledo").click();
    await page.keyboard.type("6");
    await game.leaving(() => page.keyboard.press("Enter"));
    await game.shows(/Toledo falls to Spanish 3rd Guerrilla/);
    assert.equal(game.type("diary").match(/raids, and/g).length, 1);
  });

  const fighting = (game) => {
    brunswick(game);
    game.type("order", "2nd Army", "attack", "Helmstedt");
    game.type("advance");
  };
  playing("the battery in hand fires by his table, and its target comes up for its test", { prepare: fighting }, async (game, page) => {
    await page.goto("table?id=1&brigade=28");
    await page.getByText("Roll on Gunnery").click();
    const form = page.locator('form:has([name="against"])');
    assert.doesNotMatch(await form.getByLabel("Against").innerText(), /French/);
    await form.getByLabel("Your dice").fill("6");
    await game.press("Roll", form);
    await game.shows(/4th Corps/, ".hand h2");
  });

  playing("a corps is ordered by itself, and then with its army again", { prepare: brunswick }, async (game, page) => {
    await page.goto("today?corps=1");
    await game.press("III Corps", page.locator(".orders"));
    await tap(game, town(page, "Celle"));
    assert.deepEqual(ordersOf(game).slice(0, 3), ["", "", "move Celle"]);
    await page.goto("today?corps=1");
    await game.shows(/French I Corps and II Corps/, ".orders");
    await game.press("Order all of its army that is here");
    await game.press("Halt");
    assert.deepEqual(ordersOf(game).slice(0, 3), ["halt", "halt", "halt"]);
  });

  const onPaper = (game) => {
    const roster = "side,army,corps,place,brigade,arm\nFrench,13th,A,Toledo,A1,infantry\nFrench,13th,B,Toledo,B1,infantry\nSpanish,Leon,X,Merida,X1,infantry\nSpanish,Leon,Y,Merida,Y1,infantry\n";
    writeFileSync(join(game.folder, "roster.csv"), roster);
    game.type("new", "paper.campaign", "--roster", "roster.csv", "--start", "1813-06-09", "--rules", "1813-armies");
  };
  playing("on paper the place is typed, and the loser is asked once where it retreats", { prepare: onPaper }, async (game, page) => {
    await page.goto("today");
    await game.press("Order the armies");
    await page.keyboard.type("Merida");
    await game.comesToShow(/ordered to move to Merida/i, ".march");
    await game.press("Give the order");
    await game.press("No change");
    assert.deepEqual(ordersOf(game), ["move Merida", "move Merida", "", ""]);
    await game.press("End the day");
    game.type("battle", "declare", "Merida", "--attacker", "13th", "--defender", "Leon");
    game.type("battle", "result", "Merida", "--winner", "French");
    await page.goto("today");
    await page.getByLabel("It retreats to").fill("Zafra");
    await game.press("Order the retreat");
    assert.deepEqual(ordersOf(game), ["", "", "move Zafra", "move Zafra"]);
  });

  const beaten = (game) => {
    brunswick(game);
    game.type("order", "2nd Army", "attack", "Helmstedt");
    game.type("advance");
    game.type("battle", "result", "Helmstedt", "--winner", "French");
    game.type("advance");
  };
  playing("a retreat is chosen once", { prepare: beaten }, async (game, page) => {
    await page.goto("today");
    await game.press("Choose where to");
    await tap(game, town(page, "Erxleben"));
    assert.equal(ordersOf(game).filter((order) => order === "retreat Erxleben").length, 3);
  });
});
