// The five known days of Merida, each in ten clicks or fewer. Battles and the two inferred days are typed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import { inChromium } from "./harness.js";

const [played, diary] = readFileSync("tests/playthroughs/merida.txt", "utf8").split(/^\$ adjutant (?:diary .*|check)\n/m);
const wordsOf = (line) => line.split(/ [>|]/)[0].match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
const commands = [...played.matchAll(/^\$ adjutant (?!new )(.*)/gm)].map(([, line]) => wordsOf(line));

const merida = (game) => game.type("new", "merida.campaign", "--scenario", `${process.cwd()}/examples/merida.toml`, "--seed", "1");

describe("Merida", () => {
  const playing = inChromium();

  playing("no day takes more than ten clicks", { prepare: merida }, async (game, page) => {
    await page.addInitScript(() => addEventListener("mousedown", () => sessionStorage.setItem("clicks", `${sessionStorage.getItem("clicks") ?? ""}.`), true));
    const toNextAdvance = () => commands.splice(0, commands.findIndex(([verb]) => verb === "advance") + 1);
    const typed = () => toNextAdvance().forEach((words) => game.type(...words));
    const clicks = [];
    const clicked = async (play) => {
      toNextAdvance();
      await page.goto("today");
      await page.evaluate(() => sessionStorage.removeItem("clicks"));
      await play();
      await game.endDay();
      clicks.push(await page.evaluate(() => sessionStorage.getItem("clicks").length));
    };

    const tap = (thing) => game.leaving(() => thing.click());
    const town = (name) => tap(page.locator(`.overlay .town[data-place="${name}"]`).last());
    const counterAt = (name) => tap(page.locator(`.overlay .counter[data-place="${name}"] button`).last());
    const choose = (name) => tap(page.locator(`.overlay a[aria-label*="${name}"]`).last());
    const open = (title) => page.locator("summary", { hasText: title }).click();
    const fill = async (...values) => {
      for (const value of values) {
        await page.keyboard.type(value);
        await page.keyboard.press("Tab");
      }
    };
    const pressInSight = (name) => tap(page.getByRole("button", { name, exact: true }));
    const convoy = async (...values) => {
      await fill(...values);
      await pressInSight("Shift the stock");
    };
    const raids = async (dice) => {
      await open("Roll on Raid");
      const rows = await page.locator('details[open] input[name^="each:"]').evaluateAll((boxes) => boxes.map((box) => box.labels[0].textContent));
      await fill(...rows.map((row) => dice[row.replace("Spanish ", "")] ?? ""));
      await pressInSight("Enter these dice");
    };
    const sheet = async (...lines) => {
      await open("Paste a sheet of orders");
      await page.keyboard.insertText(lines.join("\n"));
      await pressInSight("Give these orders");
    };

    await clicked(async () => {
      await choose("13th Army");
      await counterAt("Santa Amalia");
      await choose("15th Army");
      await town("Navahermosa");
      await choose("2nd Guerrilla");
      await game.press("Ambush");
    });
    typed();
    await clicked(async () => {
      await open("Shift French stock");
      await convoy("Bargas", "Tomjos", "2", "3");
      await raids({ "1st Guerrilla against Bargas": "6" });
      await game.press("Order the armies");
      await counterAt("Santa Amalia");
      await town("Cebolla");
      await counterAt("Manchita");
    });
    typed();
    for (let half = 0; half < 4; half++) typed();
    await clicked(async () => {
      await open("Withdraw from the campaign");
      await fill("1st Corps + 3rd Corps");
      await pressInSight("Withdraw from the campaign");
      await sheet("37th Corps: besiege Adjucen", "Bargas garrison: move to Bargas", "14th Army: move to Merida", "15th Army: attack Calamonte", "4th Guerrilla: ambush", "2nd Guerrilla: ambush");
    });
    typed();
    await clicked(async () => {
      await sheet("38th Corps + 39th Corps: move to Santa Amalia", "14th Army: attack Merida");
      await open("Shift French stock");
      await convoy("Bargas", "Tomjos", "1", "1");
      await convoy("Toledo", "Albareal", "3", "1");
      await raids({ "1st Guerrilla against Bargas": "6", "3rd Guerrilla against Toledo": "1", "6th Guerrilla against Guadamur": "1" });
    });
    typed();
    await clicked(async () => {
      await choose("37th Corps");
      await counterAt("Santa Amalia");
      await choose("15th Army");
      await town("Manchita");
    });
    assert.equal(game.type("diary", "--to", "1813-06-15"), diary);
    assert.deepEqual(clicks, [8, 10, 6, 9, 6]);
  });
});
