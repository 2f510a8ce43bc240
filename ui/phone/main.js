// Starts the page, and shows each state that the laptop sends.

import { entry, fill, find, part, setText } from "./dom.js";
import { download, follow, key } from "./link.js";
import { applyColours, makeEmblem } from "./side-colours.js";
import { showMap, startMap } from "./map.js";
import { showPieces } from "./pieces.js";
import { showQuick, startQuick } from "./quick.js";
import { showRemote, startRemote } from "./remote.js";
import { countUnread, showReports, startReports } from "./reports.js";
import { showRulings } from "./rulings.js";
import { showTabs } from "./tabs.js";
import { setWords, word } from "./words.js";
import { showWriting } from "./write.js";

/** @import { State } from "./state.js" */

/** @param {State} state */
function showHeader({ side, who, title, time, clock }) {
  if (side) {
    applyColours(document.body, side);
    find("meta[name=theme-color]", HTMLMetaElement).content = side.colour;
  }
  fill(part("emblem"), [side && entry(side, makeEmblem)]);
  setText(part("who"), who);
  setText(part("title"), title);
  setText(part("time"), time);
  setText(part("clock"), clock);
}

/** @param {State} state */
function listTabs(state) {
  const table = [{ pane: "enemy", label: word("table") }];
  if (state.map) table.push({ pane: "map", label: word("map") });
  if (state.role === "remote") return [{ pane: "news", label: word("rulings") }, ...table];
  const isAsked = Boolean(state.undo?.asked_by && !state.undo.agreed);
  const count = countUnread(state) + Number(isAsked);
  return [
    { pane: "news", label: word(state.umpire ? "reports" : "play"), count },
    { pane: "forces", label: word("forces") },
    ...table,
    { pane: "write", label: word("write") },
  ];
}

/** @param {State} state */
function showState(state) {
  part("door").hidden = true;
  part("game").hidden = false;
  const unread = countUnread(state);
  document.title = `${unread > 0 ? `(${unread}) ` : ""}${state.who} · Vedette`;
  showHeader(state);
  showTabs(listTabs(state));
  showRulings(state);
  showQuick(state);
  showRemote(state);
  showReports(state);
  showPieces(state);
  showMap(state);
  showWriting(state);
}

/** @param {string} reason The key of its words. */
function showDoor(reason) {
  setText(part("door-title"), word(reason));
  setText(part("door-text"), word(`${reason}_advice`));
}

/** @param {boolean} inTouch */
function showTouch(inTouch) {
  if (part("game").hidden) showDoor("unreached");
  else setText(part("touch"), inTouch ? "" : word("out_of_touch"));
}

/** Loading the page afresh leaves nothing of the game in it. */
function showRefusal() {
  if (part("game").hidden) showDoor("refused");
  else location.reload();
}

async function start() {
  // Scanning another code changes only the fragment.
  addEventListener("hashchange", () => location.reload());
  setWords(JSON.parse((await (await download("/words"))?.text()) ?? "{}"));
  startReports();
  startQuick();
  startRemote();
  startMap();
  if (key) follow({ state: showState, touch: showTouch, refused: showRefusal });
  else showDoor("keyless");
}

start();
