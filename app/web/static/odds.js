// Asks the server for the score and the odds again whenever he ticks something.

/** @param {HTMLFormElement} form */
export function prepareOdds(form) {
  let latest = 0;
  form.addEventListener("change", async () => {
    const asked = ++latest;
    const body = new URLSearchParams({ look: "yes" });
    new FormData(form).forEach((value, name) => body.append(name, String(value)));
    const text = await (await fetch(location.href, { method: "POST", body })).text();
    const odds = new DOMParser().parseFromString(text, "text/html").querySelector(".odds");
    if (odds && asked === latest) form.querySelector(".odds")?.replaceChildren(...odds.childNodes);
  });
}
