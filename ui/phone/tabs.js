// The bar at the foot of the screen, which chooses the pane.

import { button, element, entry, fill, part, symbol } from "./dom.js";

/** @typedef {{pane: string, label: string, count?: number}} Tab */

/** @type {Tab[]} */
let tabs = [];
// The browser keeps this through a reload.
let current = String(history.state ?? "");
/** @type {Map<string, number>} */
const scrolled = new Map();

/** @param {string} pane */
export function openPane(pane) {
  const panes = part("panes");
  scrolled.set(current, pane === current ? 0 : panes.scrollTop);
  current = pane;
  history.replaceState(pane, "");
  showTabs(tabs);
  panes.scrollTop = tabs.find((tab) => tab.pane === pane)?.count ? 0 : (scrolled.get(pane) ?? 0);
  panes.dispatchEvent(new Event("change-pane"));
}

/** @param {Tab} tab */
function makeTab({ pane, label, count }) {
  const tab = button("", () => openPane(pane));
  tab.id = `tab-${pane}`;
  tab.append(symbol(`${pane}-icon`, "icon"), element("span", "", label));
  if (count) tab.append(" ", element("b", "badge", String(count)));
  return tab;
}

/** @param {Tab[]} wanted */
export function showTabs(wanted) {
  tabs = wanted;
  if (!tabs.some((tab) => tab.pane === current)) current = tabs[0].pane;
  const entries = tabs.map((tab) => entry(tab, makeTab));
  fill(part("tabs"), entries);
  for (const { pane } of tabs)
    part(`tab-${pane}`).setAttribute("aria-current", pane === current ? "page" : "false");
  for (const pane of part("panes").children) pane.toggleAttribute("hidden", pane.id !== current);
  part("game").dataset.pane = current;
}
