// A report that counts as read leaves the umpire's list of things to tell. So it counts only once
// its first line and its last have each stood on a lit screen for a while.

import { element, part } from "./dom.js";
import { pause, send } from "./link.js";

const GLANCE = 1000;

/** @type {Map<Element, {id: string, text: Element, timer?: number}>} */
const ends = new Map();
/** @type {Set<string>} */
const unsent = new Set();
let sending = false;

/** @param {string} report Its id. */
export async function markRead(report) {
  unsent.add(report);
  if (sending) return;
  sending = true;
  // Reports that came into sight together go together.
  await pause(50);
  while (unsent.size > 0) {
    const ids = [...unsent];
    if (await send({ act: "read", ids })) ids.forEach((id) => unsent.delete(id));
    else await pause(2000);
  }
  sending = false;
}

/** @param {Element} end */
function forget(end) {
  clearTimeout(ends.get(end)?.timer);
  ends.delete(end);
  observer.unobserve(end);
}

/** @param {Element} end */
function hasBeenSeen(end) {
  const watched = ends.get(end);
  forget(end);
  if (!watched || !end.isConnected) return;
  if ([...ends.values()].some(({ text }) => text === watched.text)) return;
  markRead(watched.id);
}

const observer = new IntersectionObserver(
  (changes) => {
    for (const { target, intersectionRatio } of changes) {
      const watched = ends.get(target);
      if (!watched) continue;
      clearTimeout(watched.timer);
      if (intersectionRatio > 0.9 && !document.hidden)
        watched.timer = setTimeout(hasBeenSeen, GLANCE, target);
    }
  },
  { root: part("panes"), threshold: [0, 0.9] },
);

document.addEventListener("visibilitychange", () => {
  for (const [end, { timer }] of ends) {
    clearTimeout(timer);
    observer.unobserve(end);
    if (!document.hidden) observer.observe(end);
  }
});

/**
 * @param {Element} text
 * @param {string} id Of its report.
 */
export function watchReading(text, id) {
  for (const place of ["first", "last"]) {
    const end = text.appendChild(element("span", `end ${place}`));
    ends.set(end, { id, text });
    observer.observe(end);
  }
}
