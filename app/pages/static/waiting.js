// Whatever he has asked for, shows how far it has got once it has taken more than a moment.

const momentMs = 600;
const betweenMs = 250;

export function prepareWaiting() {
  const notice = document.getElementById("waiting");
  const bar = notice?.querySelector("progress");
  if (!notice || !bar) return;
  let timer = 0;
  const lookIn = async () => {
    const response = await fetch(`${document.body.dataset.root}progress`).catch(() => undefined);
    const [, done, total] = /^(\d+) of (\d+)/.exec((await response?.text()) ?? "") ?? [];
    notice.hidden = done === undefined;
    if (notice.hidden) return;
    if (Number(total) > 0) Object.assign(bar, { max: Number(total), value: Number(done) });
    else bar.removeAttribute("value");
    timer = setTimeout(lookIn, betweenMs);
  };
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(lookIn, momentMs);
  };
  document.addEventListener("submit", wait);
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a[href]")) wait();
  });
}
