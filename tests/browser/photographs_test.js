// Photographs as they come from a camera, and the book that has them.
import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { describe } from "node:test";
import { pathToFileURL } from "node:url";
import { inChromium, until } from "./harness.js";

// Wider than it is high, with a note that it is to be shown on its side, and one of where it was taken.
async function fromCamera(page, number) {
  const address = await page.evaluate((hue) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2000, height: 1000 });
    Object.assign(canvas.getContext("2d"), { fillStyle: `hsl(${hue}, 60%, 50%)` }).fillRect(0, 0, 2000, 1000);
    return canvas.toDataURL("image/jpeg");
  }, number * 17);
  const plain = Buffer.from(address.split(",")[1], "base64");
  const exif = Buffer.from("Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0Leipzig", "latin1");
  const buffer = Buffer.concat([plain.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, exif.length + 2]), exif, plain.subarray(2)]);
  return { name: `${number}.jpg`, mimeType: "image/jpeg", buffer };
}

describe("photographs", () => {
  const test = inChromium();
  const prepare = (game) => {
    game.type("new", "a.campaign", "--scenario", resolve("tests/app/field.toml"), "--seed", "1");
    game.type("advance", "--days", "3");
  };

  test("twenty go in at once, upright and small, though the page was out of date", { prepare }, async (game, page) => {
    await page.goto("diary?day=2");
    const files = [{ name: "letter.jpg", mimeType: "image/jpeg", buffer: Buffer.from("Dear Sir") }];
    for (let number = 1; number <= 20; ++number) files.push(await fromCamera(page, number));
    files.push({ ...files[1], name: "half.jpg", buffer: files[1].buffer.subarray(0, files[1].buffer.length / 2) });
    await page.locator(".gallery input[multiple]").setInputFiles(files);
    await page.getByLabel("Caption for 20.jpg").fill("The <b>last</b>");
    await game.shows(/letter\.jpg is not a picture/, ".gallery .fault");
    await game.comesToShow(/half\.jpg is damaged or cut short/, ".gallery");
    game.type("note", "Meanwhile");
    await page.getByRole("button", { name: "Add them" }).click();
    await game.comesToShow(/The campaign has changed/, ".gallery .fault");
    await game.press("Add them");
    await game.shows(/Added 20 pictures/, ".reply");
    await game.shows(/Undo\s+the saving of 20 pictures/);
    await game.shows(/The <b>last<\/b>/, ".gallery");
    const first = page.locator(".gallery img").first();
    await first.scrollIntoViewIfNeeded();
    assert.equal(await until(() => first.evaluate((image) => image.naturalWidth && `${image.naturalWidth} by ${image.naturalHeight}`)), "800 by 1600");
    const served = await page.request.get(await first.getAttribute("src"));
    assert.ok(!(await served.body()).includes("Leipzig"));
    game.type("undo");
    assert.deepEqual(JSON.parse(game.type("picture", "list", "--json")).pictures, []);
  });

  const atHalle = (game) => {
    game.type("new", "a.campaign", "--roster", resolve("examples/roster.csv"), "--start", "1813-05-01");
    game.type("house", "add", "gunnery");
    game.type("battle", "declare", "Halle", "--attacker", "#1", "--defender", "#501");
  };
  const saved = (game) => JSON.parse(game.type("picture", "list", "--json")).pictures;

  test("twenty are dropped on the page, and all go in but the damaged one", { prepare: atHalle }, async (game, page) => {
    await page.goto("table");
    const files = [];
    for (let number = 1; number <= 20; ++number) files.push(await fromCamera(page, number));
    files[6].buffer = files[6].buffer.subarray(0, 3000);
    await page.locator("h1").drop({ files });
    await until(async () => (await page.locator(".gallery form figure").count()) === 19);
    assert.ok(await page.getByText("7.jpg is damaged or cut short").isVisible(), "its folds have opened");
    await game.press("Add them");
    await game.shows(/Added 19 pictures/, ".reply");
    assert.equal(saved(game).length, 19);
  });

  test("one from the tablet's camera goes with its turn, and no stray tap loses it", { prepare: atHalle, width: 820, height: 1180 }, async (game, page) => {
    game.type("table", "end-turn");
    await page.goto("table");
    for (const fold of ["Your own tables, and photographs", "Photograph this turn"]) await page.getByText(fold).click();
    for (const number of [1, 2]) {
      const [camera] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Take one with the camera").click()]);
      assert.equal(await camera.element().getAttribute("capture"), "environment");
      // A tablet gives every one the same name.
      await camera.setFiles({ ...(await fromCamera(page, number)), name: "image.jpg" });
      await page.getByLabel("Caption for image.jpg").nth(number - 1).fill(`View ${number}`);
    }
    const questions = [];
    page.on("dialog", (dialog) => questions.push(dialog.message()) && dialog.dismiss());
    await page.getByRole("link", { name: /^Landwehr/ }).click();
    await page.getByRole("button", { name: "End the turn" }).click();
    await game.press("Add them");
    assert.deepEqual(questions, Array(2).fill("Your pictures are not added yet. Go on, and lose them?"));
    await game.shows(/Turn 2/, "h1");
    assert.deepEqual(saved(game).map(({ caption, turn }) => [caption, turn]), [["View 1", 2], ["View 2", 2]]);
  });

  test("an army's flag is in the map's key, on the set-up, in the replay and in the post", {}, async (game, page) => {
    await game.begin("Brunswick");
    game.type("picture", "add", resolve("docs/images/table.png"), "--of", "2nd Army", "--flag");
    game.type("order", "2nd Army", "attack", "Helmstedt");
    game.type("advance");
    const flown = async (address, where) => {
      await page.goto(address);
      return [...new Set(await page.locator(`${where} img`).evaluateAll((flags) => flags.map((flag) => flag.getAttribute("src"))))];
    };
    const flag = await flown("pictures", ".gallery");
    assert.equal(flag.length, 1);
    assert.deepEqual(await flown("today", ".map-key"), flag);
    assert.deepEqual(await flown("set-up", ".corps"), flag);
    game.type("battle", "fight", "#1");
    assert.deepEqual(await flown("battle", ".key"), flag);
    assert.deepEqual(await flown("post?id=1", ".post"), flag);
  });

  test("the book's map plays through the days", { prepare }, async (game, page) => {
    game.type("book", "-o", "book.html");
    await page.goto(pathToFileURL(join(game.folder, "book.html")).href);
    await game.shows(/day 1/, ".player h3");
    await page.getByRole("button", { name: "Play" }).click();
    await game.comesToShow(/day 2/, ".player h3");
    assert.equal(await page.locator(".player figure > svg").count(), 1);
    await page.setViewportSize({ width: 1366, height: 500 });
    const scale = await page.locator(".player figure > svg").evaluate((map) => (map.getScreenCTM().a * map.viewBox.baseVal.width) / Number(map.getAttribute("width")));
    assert.ok(scale > 0.99, `the map is shrunk to ${scale}`);
  });
});
