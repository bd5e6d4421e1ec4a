// Goes from page to page at each size of screen, and notes what is wrong with them.
import { barriersOn, countsOn, screens } from "./glance.js";
import { picture, until } from "./harness.js";

const mostControls = 25;
const mostWords = 250;
const leastLabel = 11.95;

// The most words and controls that each address has had.
export const greatest = new Map();

function note(address, counts) {
  const { words = 0, laptop = 0, tablet = 0, phone = 0 } = greatest.get(address) ?? {};
  greatest.set(address, {
    words: Math.max(words, counts.laptop.words),
    laptop: Math.max(laptop, counts.laptop.controls),
    tablet: Math.max(tablet, counts.tablet.controls),
    phone: Math.max(phone, counts.phone.controls),
  });
}

// The server letters a map afresh for each width.
const isLettered = () =>
  [...document.querySelectorAll(".drawing")].every((drawing) => {
    const svg = drawing.firstElementChild;
    return !drawing.hasAttribute("aria-busy") && Math.abs(svg.getAttribute("width") / svg.getBoundingClientRect().width - 0.97) < 0.031;
  });

export class Tour {
  faults = [];
  hasNextAction = true;

  constructor(game, words = mostWords) {
    Object.assign(this, { game, page: game.page, words });
  }

  // The page that is shown now.
  async measure(stage, address) {
    const fault = (words) => this.faults.push(`${stage}, ${address}: ${words}`);
    const counts = {};
    for (const [name, size] of Object.entries(screens)) {
      await this.page.setViewportSize(size);
      await until(() => this.page.evaluate(isLettered));
      const { words, controls, smallestLabel, tooWide, wholeMap, nextAction } = (counts[name] = await countsOn(this.page));
      await picture(`${stage}-${address}-${name}`.replace(/\W+/g, "-"), this.page, "SCREENS");
      if (controls > mostControls) fault(`${controls} controls on a ${name}`);
      if (smallestLabel < leastLabel) fault(`a label of ${smallestLabel} pixels on a ${name}`);
      if (tooWide) fault(`too wide for a ${name}`);
      if (address !== "today" || name === "phone") continue;
      if (words > this.words) fault(`${words} words`);
      if (!nextAction && this.hasNextAction) fault(`no next action on a ${name}`);
      if (!wholeMap && (await this.page.locator(".map").count()) > 0) fault(`part of the map on a ${name}`);
    }
    await this.page.setViewportSize(screens.laptop);
    note(address, counts);
  }

  async examine(stage, address) {
    await this.measure(stage, address);
    for (const barrier of await barriersOn(this.page)) this.faults.push(`${stage}, ${address}: ${barrier}`);
  }

  // `link` is a side's or a player's, or else they are the umpire's pages.
  async visit(stage, addresses, link = "") {
    for (const address of addresses) {
      await this.page.goto(link + address);
      await this.examine(stage, address);
    }
  }
}
