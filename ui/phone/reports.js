// What the seat has been told: new reports, the briefing, and then the rest, latest first.

import { element, entry, fill, heading, note, part, setText, written } from "./dom.js";
import { send } from "./link.js";
import { picture } from "./picture.js";
import { markRead, watchReading } from "./reading.js";
import { word } from "./words.js";

/** @import { Report, State } from "./state.js" */

/** @type {State | undefined} */
let shown;
/**
 * The ids under “Just In”, each with the number of the batch that brought it. One that has been
 * read stays there until the reader looks away.
 * @type {Map<string, number>}
 */
const fresh = new Map();
let batches = 0;
/** @type {Report[] | undefined} */
let all;

/** @param {State} state */
export const countUnread = (state) =>
  state.reports.filter((report) => report.unread && !report.routine).length;

/**
 * @param {Report} report
 * @param {boolean} isNew
 */
function makeReport(report, isNew) {
  const text = written(report.text);
  if (report.routine) return element("div", "routine", text);
  if (report.unread) watchReading(text, report.id);

  const to = report.to ? word("private_to", { who: report.to }) : word("to_everyone");
  const card = element(
    "article",
    "card report",
    element("p", "band", element("b", "", to), " ", isNew && element("span", "", report.when)),
    text,
    ...report.pictures.map(({ title, url }) => picture(url, word("sketch_of", { piece: title }))),
  );
  card.classList.toggle("private", report.private);
  card.classList.toggle("withdrawn", report.withdrawn);
  return card;
}

/**
 * A new report's element is kept when it has been read.
 * @param {Report} report
 * @param {boolean} isNew
 */
const reportEntry = (report, isNew) =>
  entry({ ...report, unread: report.unread && !isNew }, () => makeReport(report, isNew));

/** @param {State} state */
function showBriefing(state) {
  const { briefing, conditions, seal, turn_code } = state;
  part("briefing").hidden = state.role === "remote";
  if (!shown) part("briefing").toggleAttribute("open", !state.reports.some((r) => !r.routine));
  fill(part("briefing-text"), [
    briefing && entry(briefing, written),
    conditions && note(conditions),
    seal && note(word("seal", { code: seal })),
    turn_code && note(word("turn_code", { code: turn_code })),
  ]);
}

async function fetchOlder() {
  all = (await send({ act: "older" }))?.reports ?? all;
  if (shown) showReports(shown);
}

/**
 * Later turns come first, but what was said in one turn, or at one time, is read in its order.
 * @param {Report} a
 * @param {Report} b
 */
const latestFirst = (a, b) => (fresh.get(b.id) ?? 0) - (fresh.get(a.id) ?? 0) || b.turn - a.turn;

/** @param {State} state */
function showFresh(state) {
  const arrived = state.reports.filter((r) => r.unread && !r.routine && !fresh.has(r.id));
  batches++;
  for (const { id } of arrived) fresh.set(id, batches);
  const latest = state.reports.filter(({ id }) => fresh.has(id)).sort(latestFirst);
  fill(part("fresh"), [
    latest.length > 0 && heading(word("new")),
    ...latest.map((report) => reportEntry(report, true)),
  ]);
  const cards = part("fresh").querySelectorAll(".report");
  latest.forEach(({ unread }, index) => cards[index].classList.toggle("unread", unread));

  const count = countUnread(state);
  if (count === 0) setText(part("announcement"), "");
  if (arrived.length === 0) return;
  setText(part("announcement"), word("new_reports", { count }));
  if (!part("news").hidden && part("panes").scrollTop < innerHeight) part("panes").scrollTop = 0;
}

/** @param {State} state */
function showEarlier(state) {
  // That a turn has begun is said by its heading.
  const earlier = (all ?? state.reports)
    .filter(({ id, routine, text, when }) => !fresh.has(id) && !(routine && text.startsWith(when)))
    .sort(latestFirst);
  fill(
    part("earlier"),
    earlier.flatMap((report, index) => [
      report.when !== earlier[index - 1]?.when && heading(report.when),
      reportEntry(report, false),
    ]),
  );
  part("older").hidden = !state.older || all !== undefined;
}

/** @param {State} state */
export function showReports(state) {
  showBriefing(state);
  if (all && shown?.cursor !== state.cursor) fetchOlder();
  if (shown && shown.turn !== state.turn) fileRead(state);
  shown = state;
  // A routine report says only how far the turn has got, and nobody has to be told it.
  for (const { id, routine, unread } of state.reports) if (routine && unread) markRead(id);
  showFresh(state);
  showEarlier(state);
}

/**
 * Moves what has been read down among the earlier reports, and folds the briefing out of their way.
 * @param {State} state
 */
function fileRead(state) {
  if (state.reports.some(({ routine }) => !routine)) part("briefing").removeAttribute("open");
  for (const { id, unread } of state.reports) if (!unread) fresh.delete(id);
}

export function startReports() {
  part("older").addEventListener("click", fetchOlder);
  part("panes").addEventListener("change-pane", () => {
    if (!shown) return;
    fileRead(shown);
    showReports(shown);
  });
}
