// Every page, in new, busy and finished campaigns: can it be taken in at a glance, and used by anybody?
// COUNTS=1 prints the most words and controls that each page had. SCREENS=folder keeps a picture of each.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, describe, it } from "node:test";
import { barriersOn, screens } from "./glance.js";
import { inChromium } from "./harness.js";
import { MapMaker, pictureOf } from "./map_making.js";
import { greatest, Tour } from "./tour.js";

const mostWordsWith40Corps = 400;

const everyday = ["today", "today?corps=1", "end-day", "corps", "corps?id=1", "battles", "diary", "war", "brigade?id=2"];
const occasional = [
  ...["begin", "begin?scenario=saale-1813", "begin?from=roster", "rules", "rules?section=supply", "rules?section=melee", "rules?find=days"],
  ...["rules?section=house", "house-table", "house-sheet", "campaign", "files", "reckon", "players", "backups"],
  ...["undone", "pictures", "new-forces", "tablet", "stop", "help", "help?page=browser", "post?day=1", "mend?day=1", "mend-command?number=2&how=before"],
];
const ofAnOpenBattle = ["today", "battles", "battle", "table", "table?brigade=2"];
const reckoners = ["status", "reinforcements", "depot log", "morale odds", "morale test", "morale chain", "artillery", "skirmish", "melee", "house odds", "study"].map(
  (verb) => `reckon?for=${verb}`,
);
const ofEitherSide = ["today", "corps", "battles", "battle?id=1", "diary", "post?day=1", "war", "rules", "house-sheet", "campaign", "files", "reckon", "pictures", "help"];
const filesAndSheets = ["maker-picture", "scenario", "thumbnail", "download", "picture", "sheet-text", "stamp", "set-up", "cards"];
const photograph = resolve("docs/images/today.png");

const onPaper = (roster, ...more) => (game) => game.type("new", "a.campaign", "--roster", roster(game), "--start", "1813-05-01", ...more);
const example = () => resolve("examples/roster.csv");

const rosterOf = (corps, brigades) => (game) => {
  const rows = Array.from({ length: corps }, (_, index) =>
    brigades.map((name) => `${index < corps / 2 ? "French" : "Russian"},${index + 1} Corps,${name},infantry,B,Town ${index}`));
  writeFileSync(join(game.folder, "roster.csv"), ["side,corps,brigade,arm,class,place", ...rows.flat()].join("\n"));
  return "roster.csv";
};
const fortyCorps = rosterOf(40, ["Line"]);
const eightCorps = rosterOf(8, ["Guard", "Grenadiers", "Line", "Light", "Reserve", "Militia"]);

describe("every page", () => {
  const playing = inChromium();
  const scenario = (name) => (game) => game.type("new", "a.campaign", "--scenario", name, "--seed", "1");
  after(() => process.env.COUNTS && console.table(Object.fromEntries(greatest)));

  playing("the Saale, on each day from first to last", { prepare: scenario("saale-1813"), ...screens.laptop }, async (game, page) => {
    const tour = new Tour(game);
    await tour.visit("new map", ["today", "today?corps=1&place=Naumburg"]);
    for (let day = 1; (await page.locator(".decision").count()) === 0; ++day) {
      assert.ok(day <= 10, "the campaign has ten days");
      await page.goto("today");
      await game.press("Play");
      await tour.measure(`day ${day} played`, "today");
      await page.reload();
      await tour.measure(`day ${day + 1}`, "today");
      if (day === 4) await tour.visit("busy map", [...everyday, "battle?id=1", "battle?id=1&turn=6", "correct?id=1"]);
    }
    await tour.visit("finished map", ["today", "war", ...occasional]);
    assert.deepEqual(tour.faults, []);
  });

  playing("on paper, through a battle to the end", { prepare: onPaper(example), ...screens.laptop }, async (game) => {
    const tour = new Tour(game);
    await tour.visit("new paper", ["today", "corps", "battles"]);
    for (const table of ["weather", "points", "veterans"]) game.type("house", "add", table);
    game.type("battle", "declare", "Halle", "--attacker", "#1", "--defender", "#501");
    await tour.visit("paper battle", ofAnOpenBattle);
    game.type("battle", "result", "Halle", "--winner", "French", "--casualties", "#2=3", "--casualties", "#3=2");
    await tour.visit("busy paper", [...everyday, "battle?id=1", "rules", "rules?section=house"]);
    game.type("victory", "French");
    await tour.visit("finished paper", ["today", "war", "campaign"]);
    assert.deepEqual(tour.faults, []);
  });

  playing("forty corps on a map, in a club", { prepare: scenario("autumn-1813"), ...screens.laptop }, async (game) => {
    const tour = new Tour(game, mostWordsWith40Corps);
    game.type("play", "--days", "6");
    await tour.visit("large map", ["today", "corps"]);
    for (const [index, { id }] of game.status().corps.slice(0, 6).entries()) game.type("player", "add", `Marshal ${index}`, `#${id}`);
    await tour.visit("club", ["today", "players"]);
    assert.deepEqual(tour.faults, []);
  });

  playing("forty corps on paper", { prepare: onPaper(fortyCorps), ...screens.laptop }, async (game) => {
    const tour = new Tour(game, mostWordsWith40Corps);
    for (const { id } of game.status().corps.slice(0, 12)) game.type("order", `#${id}`, "move", "Leipzig", "--days", "9");
    game.type("advance");
    await tour.visit("large paper", ["today", "today?corps=1", "corps", "battles"]);
    withTheFullestBar(game);
    await tour.visit("large paper club", ["today", "corps"]);
    assert.deepEqual(tour.faults, []);
  });

  // A club and Redo give the bar at the top all that it can have.
  function withTheFullestBar(game) {
    game.type("player", "add", "Ney", "#1");
    game.type("note", "To be taken back");
    game.type("undo");
  }

  playing("at the table, with house tables, photographs and Redo", { prepare: onPaper(example), ...screens.laptop }, async (game) => {
    const tour = new Tour(game);
    for (const table of ["gunnery", "generals-hit"]) game.type("house", "add", table);
    game.type("battle", "declare", "Halle", "--attacker", "#1", "--defender", "#501");
    game.type("picture", "add", ...Array(24).fill(photograph), "--battle", "Halle");
    for (const of of [["#1"], ["#2"], ["French", "--flag"]]) game.type("picture", "add", photograph, "--of", ...of);
    withTheFullestBar(game);
    await tour.visit("fullest", [...ofAnOpenBattle, "table?turn=1&drawn=1", "table?brigade=7", "battle?forecast=yes", "corps", "corps?id=1", "brigade?id=2"]);
    await tour.visit("fullest", ["diary", "pictures", "pictures?number=1", "players", "campaign", "files", "help", "reckon", ...reckoners]);
    await tour.visit("fullest", ["rules", "rules?section=house", "rules?section=melee", "house-table?name=Gunnery", "house-table?of=counter", "house-sheet"]);
    game.type("table", "hit", "#2");
    await tour.visit("a test owed", ["table"]);
    game.type("table", "set", "#3", "rout");
    await tour.visit("a rout", ["table"]);
    for (const sheet of ["set-up", "cards"]) {
      await game.page.goto(sheet);
      assert.deepEqual(await barriersOn(game.page), [], sheet);
    }
    assert.deepEqual(tour.faults, []);
  });

  playing("with long lists, and four corps a side at the table", { prepare: scenario("saale-1813"), ...screens.laptop }, async (game) => {
    const tour = new Tour(game);
    for (let note = 1; note <= 20; ++note) game.type("note", `Note ${note}`);
    game.type("play", "--days", "6");
    const corps = (side) => game.status().corps.filter((each) => each.side === side).map(({ id }) => `#${id}`);
    withTheFullestBar(game);
    await tour.visit("long lists", [...everyday, "today?corps=1&place=Leipzig", "mend?day=1", "rules", "rules?find=", "files", "undone", "post", "post?id=1", "mend-command?number=2&how=remove"]);
    game.type("phase", "On paper", "--roster", eightCorps(game));
    game.type("battle", "declare", "Leipzig", ...corps("French").flatMap((id) => ["--attacker", id]), ...corps("Russian").flatMap((id) => ["--defender", id]));
    await tour.visit("large battle", ["battle", "table", "table?turn=1&drawn=1", "war"]);
    game.type("table", "set", "French/1 Corps/Line", "rout");
    await tour.visit("large rout", ["table"]);
    await game.page.getByText("Friends in other corps").first().click();
    for (const friend of [/1 Corps.Guard/, /2 Corps.Light/]) await game.page.getByLabel(friend).check();
    await game.press("These must test");
    await game.shows(/2 tests owed/, ".heading");
    assert.deepEqual(tour.faults, []);
  });

  playing("armies on a map, from their orders to their battle", { prepare: scenario("brunswick-1813"), ...screens.laptop }, async (game, page) => {
    const tour = new Tour(game);
    withTheFullestBar(game);
    await tour.visit("armies", ["today", "today?corps=1", "today?corps=1&place=Celle", "today?corps=1&whom=corps&place=Celle"]);
    await page.goto("today");
    await game.press("Order the armies");
    await tour.examine("armies", "today?round");
    game.type("order", "2nd Army", "attack", "Helmstedt");
    game.type("advance");
    game.type("picture", "add", ...Array(6).fill(photograph));
    game.type("note", "To be taken back");
    game.type("undo");
    await tour.visit("armies in battle", ["today", "battles", "battle", "table", "table?turn=1&drawn=1", "diary", "corps", "corps?id=1", "players", "files"]);
    assert.deepEqual(tour.faults, []);
  });

  const inAClub = (game) => {
    scenario("saale-1813")(game);
    game.type("play", "--days", "4");
    game.type("player", "add", "Ney", "#1");
  };

  playing("through a side's link and a player's", { prepare: inAClub, flags: ["--host", "127.0.0.1"], ...screens.laptop }, async (game, page) => {
    const tour = new Tour(game);
    const [, allied, ney] = game.links;
    await tour.visit("player", [...ofEitherSide, "today?corps=1", "corps?id=1", "brigade?id=2"], ney);
    await tour.visit("umpire", ["tablet", "players"]);
    // A side only gives orders, and the umpire ends the day.
    tour.hasNextAction = false;
    await tour.visit("side", [...ofEitherSide, "today?corps=501", "corps?id=501", "brigade?id=502"], allied);
    await page.goto(`${allied}corps?id=1`);
    await tour.examine("side", "an enemy's corps");
    assert.match(game.errors.pop(), /404/);
    assert.deepEqual(tour.faults, []);
  });

  playing("a long mend, as it is previewed and saved", { prepare: onPaper(example), ...screens.laptop }, async (game, page) => {
    const tour = new Tour(game);
    game.type("order", "#1", "move", "Leipzig", "--days", "1");
    for (let year = 0; year < 3; ++year) game.type("advance", "--days", "340");
    await page.goto("mend-command?number=2&how=remove");
    await page.getByRole("button", { name: "Save the mend" }).waitFor();
    await tour.examine("long mend", "mend-command?number=2&how=remove");
    await game.press("Save the mend");
    await page.getByText("The mend is saved.").waitFor();
    await tour.examine("long mend", "mend-saving");
    assert.deepEqual(tour.faults, []);
  });

  playing("the map maker, at each step", screens.laptop, async (game, page) => {
    const [tour, maker] = [new Tour(game), new MapMaker(game)];
    const steps = async (stage, route = "maker") => {
      for (const step of ["sheet", "draw", "armies", "begin"]) {
        await page.locator(`.stages [data-to-step=${step}]`).click();
        await tour.examine(stage, `${route}#${step}`);
      }
    };
    await tour.visit("no maps", ["begin", "maker"]);
    await page.goto("begin");
    await maker.startOver("Hexes", await pictureOf(page, "hexes"));
    await steps("scanned");
    await page.goto("maker");
    await tour.examine("one map", "maker");
    await maker.opening(() => page.getByRole("button", { name: "The Saale" }).click());
    await steps("copied");
    await page.goto("begin");
    await game.begin();
    await tour.visit("in play", ["maker-campaign"]);
    await maker.opening(() => page.getByRole("button", { name: "Change the map as it is today" }).click());
    await steps("in play", "maker-campaign");
    assert.deepEqual(tour.faults, []);
  });

  it("no page has been left out", () => {
    const routes = [...readFileSync("app/pages/pages.cpp", "utf8").matchAll(/^ {8}\{(?:\.name = )?"([a-z-]+)"/gm)].map(([, name]) => name);
    const seen = [...greatest.keys()].map((address) => address.split(/[?#]/)[0]);
    assert.deepEqual(routes.filter((name) => !seen.includes(name)).sort(), filesAndSheets.sort());
  });

  playing("a barrier is noticed", screens.laptop, async (game, page) => {
    await page.evaluate(() => document.querySelector("main").append(document.createElement("input")));
    await page.locator("h1").evaluate((title) => (title.style.color = "var(--desk)"));
    assert.deepEqual((await barriersOn(page)).map((barrier) => barrier.slice(0, 19)), ["label: <input>", "color-contrast: <h1"]);
  });

  playing("four clicks lead from the first page to an order", screens.laptop, async (game, page) => {
    await game.begin();
    await game.press("French VI Corps", page.locator(".overlay"));
    await game.leaving(() => page.locator('.town[data-place="Merseburg"]').last().click());
    await game.press("Give the order");
    assert.match(game.type("log"), /ordered to move to Merseburg/);
  });
});
