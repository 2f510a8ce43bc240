// The quick-entry line. The laptop reads it as it is typed, and offers ways to go on.

import { button, entry, fill, find, part, setText } from "./dom.js";
import { newId, pause, send } from "./link.js";
import { closeNotice, perform, STEPS } from "./rulings.js";
import { word } from "./words.js";

/** @import { State } from "./state.js" */
/** @typedef {{label: string, line: string}} Choice */

const input = find("#line", HTMLInputElement);

/** @type {Choice[]} */
let verbs = [];
// The same words, entered again after a lost answer, are the same ruling.
let id = newId();
let previewing = false;

/** @param {string} line */
function setLine(line) {
  input.value = line.endsWith(" ") ? line : `${line} `;
  edited();
}

/** @param {string} start Of a line, for the user to finish. */
export function beginLine(start) {
  setLine(start);
  input.focus();
}

/** @param {Choice} choice */
function makeChoice({ label, line }) {
  const made = button(label, () => setLine(line));
  // The keyboard stays as it is.
  made.addEventListener("mousedown", (event) => event.preventDefault());
  return made;
}

/**
 * @param {(string | null | undefined)[]} lines
 * @param {Choice[]} choices
 */
function showReading(lines, choices) {
  setText(part("reading"), lines.filter(Boolean).join("\n"));
  fill(
    part("choices"),
    choices.map((choice) => entry(choice, makeChoice)),
  );
}

/** One request at a time, until the answer is for what the line now holds. */
async function preview() {
  if (input.value.trim() === "") showReading([], verbs);
  if (previewing) return;
  previewing = true;
  for (let line = ""; line !== input.value && input.value.trim() !== ""; await pause(100)) {
    line = input.value;
    const answer = await send({ act: "preview", line });
    const remark = answer?.remark ?? answer?.warning ?? answer?.error;
    // A refusal that the notice already shows is not said twice.
    const repeated = remark && part("notice").textContent?.includes(remark);
    if (line === input.value)
      showReading([answer?.reading, repeated ? null : remark], answer?.completions ?? []);
  }
  previewing = false;
}

function edited() {
  id = newId();
  part("choices").scrollLeft = 0;
  preview();
}

/** @param {Event} event */
function enter(event) {
  event.preventDefault();
  const entered = id;
  if (input.value.trim() === "") return;
  perform({ act: "line", id, line: input.value }, () => {
    if (id !== entered) return;
    input.value = "";
    input.blur();
    part("panes").scrollTop = 0;
    edited();
  }).then(preview);
}

/** @param {State} state */
export function showQuick(state) {
  const needless = state.playing ? [...STEPS, "deal", "seal"] : STEPS;
  verbs = state.verbs
    .filter(({ verb }) => !needless.includes(verb))
    .map(({ verb, label }) => ({ label, line: verb }));
  part("quick").hidden = state.verbs.length === 0;
  input.maxLength = state.limits.line;
  input.placeholder = word("quick_entry");
  preview();
}

export function startQuick() {
  input.addEventListener("input", edited);
  // A refusal is about the line as it was, and the keyboard leaves little room.
  input.addEventListener("input", closeNotice);
  part("quick").addEventListener("submit", enter);
}
