// Takes the photographs that are chosen, dropped in or taken with the camera, and sends them as one command. They
// stay on the page until they are saved, since one from the camera is nowhere else.
import { unfold } from "./folds.js";
import { asJpeg, decoded } from "./shrink.js";

const longestSide = 1600;
const longestSideOfFlag = 600;
const mostLettersSent = 28_000_000;

/** @type {WeakMap<Element, {name: string, address: string}>} */
const waiting = new WeakMap();

/** @returns {Promise<string>} */
function asAddress(/** @type {Blob} */ picture) {
  const reader = new FileReader();
  reader.readAsDataURL(picture);
  return new Promise((resolve) => (reader.onload = () => resolve(String(reader.result))));
}

function complain(/** @type {HTMLFormElement} */ form, /** @type {string} */ words) {
  const fault = Object.assign(document.createElement("p"), { className: "fault", textContent: words });
  fault.setAttribute("role", "alert");
  form.querySelector(".buttons")?.before(fault);
}

function clearFaults(/** @type {HTMLFormElement} */ form) {
  for (const fault of form.querySelectorAll(".fault")) fault.remove();
}

async function show(/** @type {HTMLFormElement} */ form, /** @type {File} */ file) {
  const image = await decoded(file);
  const longest = new FormData(form).get("flag") ? longestSideOfFlag : longestSide;
  const small = await asJpeg(image, Math.min(1, longest / Math.max(image.naturalWidth, image.naturalHeight)), 0.8);
  if (!small) throw new Error(`This browser cannot shrink ${file.name}. Make it smaller in a paint program.`);
  const figure = document.createElement("figure");
  const caption = Object.assign(document.createElement("input"), { placeholder: "Caption", maxLength: 500 });
  caption.setAttribute("aria-label", `Caption for ${file.name}`);
  const leaveOut = Object.assign(document.createElement("button"), { type: "button", textContent: "Leave it out" });
  leaveOut.addEventListener("click", () => figure.remove());
  figure.append(Object.assign(new Image(), { src: URL.createObjectURL(small), alt: file.name }), caption, leaveOut);
  waiting.set(figure, { name: file.name, address: await asAddress(small) });
  form.querySelector(".photographs")?.append(figure);
}

// One at a time, as a tablet has room for few at full size.
let shrinking = Promise.resolve();

function take(/** @type {HTMLFormElement} */ form, /** @type {File[]} */ files) {
  clearFaults(form);
  unfold(form);
  for (const file of files) shrinking = shrinking.then(() => show(form, file)).catch((error) => complain(form, error.message));
}

async function send(/** @type {HTMLFormElement} */ form) {
  await shrinking;
  clearFaults(form);
  const lines = Array.from(form.querySelectorAll(".photographs figure"), (figure) => {
    const { name = "", address = "" } = waiting.get(figure) ?? {};
    return [name, figure.querySelector("input")?.value ?? "", address].map((part) => part.replace(/\s/g, " ")).join("\t");
  }).join("\n");
  if (!lines) return complain(form, "Choose a picture first.");
  if (lines.length > mostLettersSent) return complain(form, "That is too many at once. Leave some out, and add those next.");
  const body = new FormData(form);
  body.set("picture-text", lines);
  const response = await fetch("pictures", { method: "POST", body }).catch(() => undefined);
  if (!response) return complain(form, "Adjutant does not answer. See that it is running, and try again: the pictures are still here.");
  if (response.redirected) return location.assign(response.url);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  complain(form, page.querySelector(".fault")?.textContent ?? "They could not be added. Try again.");
  // He has been told what has changed, so a second try is meant.
  for (const name of ["stamp", "token"]) {
    const [ours, theirs] = [form, page].map((each) => each.querySelector(`input[name=${name}]`));
    ours?.setAttribute("value", theirs?.getAttribute("value") ?? "");
  }
}

const galleryAt = (/** @type {EventTarget | null} */ target) => (target instanceof Element ? target.closest(".gallery") : null);

// At the table every tap leads to another page. An iPad does not ask before one is left, so we do.
for (const name of ["click", "submit"]) {
  document.addEventListener(name, (event) => {
    const { target } = event;
    const leaves = target instanceof Element && (name === "click" ? target.closest("a[href]:not([target])") : !galleryAt(target));
    if (!leaves || !document.querySelector(".gallery form figure")) return;
    if (confirm("Your pictures are not added yet. Go on, and lose them?")) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files || !target.form || !galleryAt(target)) return;
  take(target.form, Array.from(target.files));
  target.value = "";
});

// Dropped anywhere else on the page, a picture would take the page's place.
for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(name, (event) => {
    const gallery = galleryAt(event.target) ?? document.querySelector(".gallery");
    const form = gallery?.querySelector("form");
    const isForAnotherBox = event.target instanceof HTMLInputElement && !galleryAt(event.target);
    if (!gallery || !form || isForAnotherBox || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    gallery.classList.toggle("dropping", name === "dragover");
    if (name !== "drop") return;
    take(form, Array.from(event.dataTransfer.files));
    form.scrollIntoView();
  });
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !galleryAt(form)) return;
  event.preventDefault();
  if (form.getAttribute("aria-busy") === "true") return;
  form.setAttribute("aria-busy", "true");
  void send(form).finally(() => form.removeAttribute("aria-busy"));
});
