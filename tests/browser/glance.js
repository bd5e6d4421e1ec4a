// What a page asks of its reader: its words, its controls, and what is in its first screen.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const screens = { laptop: { width: 1366, height: 768 }, tablet: { width: 820, height: 1180 }, phone: { width: 390, height: 800 } };

// Words leave out the map and what is folded away. Every link, button, box, tick and fold is a control, but for the map's own,
// which in the map maker are its sheet and its palette.
export function countsOn(page) {
  return page.evaluate(() => {
    const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".quiet, .skip");
    const isInFirstScreen = (element) => {
      const { top, bottom, left, width } = element.getBoundingClientRect();
      return width > 0 && top + scrollY < innerHeight && bottom + scrollY > 0 && left < innerWidth;
    };
    const isWhollyInFirstScreen = (element) => {
      const { bottom, right } = element.getBoundingClientRect();
      return isShown(element) && bottom + scrollY <= innerHeight && right <= innerWidth;
    };
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    let words = 0;
    while (walker.nextNode()) {
      const { parentElement: parent, data } = walker.currentNode;
      const isFolded = parent.matches("details:not([open])");
      if (isShown(parent) && !isFolded && !parent.closest(".atlas, svg")) words += data.match(/\S*[\p{L}\p{N}]\S*/gu)?.length ?? 0;
    }
    const controls = [...document.querySelectorAll("a[href], button, input, select, textarea, summary")].filter(
      (control) => isShown(control) && !control.closest(".atlas, .easel, .tools, #pieces") && isInFirstScreen(control),
    );
    const lettering = [...document.querySelectorAll(":is(.drawing, .plan, .post, .field-of-battle) text")].map((text) => {
      const { a, b } = text.getScreenCTM();
      return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    });
    const map = document.querySelector(".map");
    const next = document.querySelector("main .main");
    return {
      words,
      controls: controls.length,
      smallestLabel: Math.min(...lettering),
      tooWide: document.documentElement.scrollWidth > innerWidth,
      wholeMap: map !== null && isWhollyInFirstScreen(map) && map.scrollHeight <= map.clientHeight + 1 && map.scrollWidth <= map.clientWidth + 1,
      nextAction: next !== null && isWhollyInFirstScreen(next),
    };
  });
}

// Against WCAG 2.1 A and AA, with every fold open.
export async function barriersOn(page) {
  await page.evaluate(axeSource);
  return page.evaluate(async () => {
    const folds = document.querySelectorAll("details:not([open])");
    for (const fold of folds) fold.open = true;
    const { violations, incomplete } = await globalThis.axe.run(
      // A map's lettering is part of a picture, and has its own test.
      { exclude: [".drawing"] },
      { runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], resultTypes: ["violations", "incomplete"] },
    );
    for (const fold of folds) fold.open = false;
    // Words of the very colour of their ground are taken by axe to be hidden on purpose.
    const unseen = incomplete.flatMap(({ nodes }) => nodes).filter(({ any }) => any.some(({ data }) => data?.messageKey === "equalRatio"));
    return [...violations, ...unseen.map((node) => ({ id: "color-contrast", nodes: [node] }))].map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
  });
}
