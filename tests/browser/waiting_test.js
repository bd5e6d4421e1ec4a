import assert from "node:assert/strict";
import { describe } from "node:test";
import { inChromium } from "./harness.js";

describe("work that takes long", () => {
  const play = inChromium();
  const prepare = (game) => game.type("new", "a.campaign", "--scenario", "saale-1813");

  play("shows how far it has got, until it is done", { prepare }, async (game, page) => {
    let answer = "3 of 4";
    await page.route("**/progress", (route) => route.fulfill({ body: answer }));
    await page.goto("diary");
    await (await game.unfolded(page.getByRole("link", { name: "Make the book", includeHidden: true }))).click();
    const bar = page.getByRole("progressbar", { name: "How far it has got" });
    await bar.waitFor();
    assert.equal(await bar.evaluate((element) => element.position), 0.75);
    answer = "";
    await bar.waitFor({ state: "hidden" });
  });
});
