// What every page does in the browser. Each would work without it, but for choosing a file, clicking a square
// of the map and dragging a slider. No rule of the game is here.
import { prepareDrafts } from "./drafts.js";
import { prepareFolds, unfold } from "./folds.js";
import { followJob } from "./job.js";
import { prepareMap } from "./map.js";
import { preparePost } from "./post.js";
import { preparePreviews } from "./preview.js";
import { prepareRoll } from "./roll.js";
import { prepareSlider } from "./slider.js";
import { prepareSteppers } from "./stepper.js";
import { textOf } from "./upload.js";
import { prepareWaiting } from "./waiting.js";

const stampSeconds = 5;

/**
 * Puts a chosen file in its box, where the user can see it and mend it.
 * @param {HTMLInputElement} chooser
 */
async function readFile(chooser) {
  const box = document.getElementById(chooser.dataset.into ?? "");
  const file = chooser.files?.[0];
  if (!file || !(box instanceof HTMLTextAreaElement)) return;
  box.parentElement?.querySelector(".fault")?.remove();
  try {
    box.value = await textOf(file, chooser, box);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  } catch (error) {
    const fault = Object.assign(document.createElement("p"), { className: "fault", role: "alert" });
    fault.textContent = /** @type {Error} */ (error).message;
    box.after(fault);
  }
}

/** Says so when the command line, or another player, has changed the campaign, or when Adjutant has stopped. */
async function watchStamp() {
  const moved = document.getElementById("out-of-date");
  const stopped = document.getElementById("not-running");
  if (document.hidden || !moved || !stopped) return;
  const response = await fetch(`${document.body.dataset.root}stamp`).catch(() => undefined);
  stopped.hidden = response !== undefined;
  if (response) moved.hidden = response.ok && (await response.text()).trim() === document.body.dataset.stamp;
}

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "file") void readFile(target);
});

// A form that fetches a file leaves its page standing, with any fault of the last try.
document.addEventListener("submit", ({ target }) => {
  if (!(target instanceof HTMLFormElement) || target.getAttribute("method") === "post") return;
  target.querySelector(".fault")?.remove();
  target.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
});

/** However many chapters the user reads, the manual leads back to the page where he asked for it. */
function rememberTheWayBack() {
  const wayBack = document.querySelector(".manual + .way-back a:last-child");
  if (!(wayBack instanceof HTMLAnchorElement)) return;
  const from = new URL(document.referrer || wayBack.href);
  if (from.origin === location.origin && from.pathname !== location.pathname) sessionStorage.setItem("before help", from.href);
  wayBack.href = sessionStorage.getItem("before help") ?? wayBack.href;
}

// So that the page comes back, after a form, without the word of the one before.
const address = new URL(location.href);
address.searchParams.delete("done");
history.replaceState(null, "", address);

rememberTheWayBack();
prepareMap();
prepareSteppers();
preparePost();
for (const form of document.querySelectorAll("form")) {
  if (form.matches(".slider")) prepareSlider(form);
}
preparePreviews();
for (const box of document.querySelectorAll("[data-job]")) {
  if (box instanceof HTMLElement) followJob(box);
}
prepareDrafts();
prepareRoll();
prepareFolds();
prepareWaiting();
if (document.body.dataset.stamp) setInterval(watchStamp, stampSeconds * 1000);

const wanted = document.querySelector("[aria-invalid], .fault, [data-look-here]");
if (wanted instanceof HTMLElement) {
  unfold(wanted);
  wanted.focus();
}
