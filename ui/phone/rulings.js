// Changes to the game, from the remote or from a side that has no umpire. Unlike a dispatch, a
// ruling is not sent again unasked: minutes later, it might no longer be wanted.

import { button, element, entry, fill, part, setText, written } from "./dom.js";
import { newId, send } from "./link.js";
import { word } from "./words.js";

/** @import { Act, Answer, State, Undo } from "./state.js" */

/** The verbs that have a button of their own. */
export const STEPS = ["orders", "end", "moved", "next"];

let turn = 0;
let noticeTimer = 0;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

export const closeNotice = () => part("notice").replaceChildren();

/** @param {unknown[]} texts It is closed only if it still says one of these. */
export function withdrawNotice(texts) {
  if (texts.includes(part("notice").firstChild?.textContent ?? "")) closeNotice();
}

/**
 * @param {string} text
 * @param {{lasting?: boolean, retry?: () => void}} [how]
 */
export function notify(text, { lasting = false, retry } = {}) {
  const notice = part("notice");
  clearTimeout(noticeTimer);
  notice.classList.remove("unseen");
  notice.replaceChildren(element("p", "", text));
  if (retry) notice.append(button(word("try_again"), retry));
  if (lasting || retry) notice.append(button(word("close"), closeNotice));
  // It leaves the screen, but a screen reader can still go back to it.
  else noticeTimer = setTimeout(() => notice.classList.add("unseen"), 4000);
}

/**
 * Sends it after those before it, and shows what came of it.
 * @param {Act} act
 * @param {() => void} [done]
 * @returns {Promise<Answer | null>}
 */
export function perform(act, done) {
  const whole = { id: newId(), turn, ...act };
  const sent = queue.then(async () => {
    const answer = await send(whole);
    if (!answer) notify(word("no_answer"), { retry: () => perform(whole, done) });
    else if (answer.error) notify(answer.error, { lasting: true });
    else {
      const words = [answer.reading ?? word("done"), answer.warning].filter(Boolean);
      notify(words.join(". "), { lasting: Boolean(answer.warning) });
      done?.();
    }
    return answer;
  });
  queue = sent;
  return sent;
}

/** @param {string} line */
export const rule = (line) => perform({ act: "line", line });

/**
 * @param {State} state
 * @param {string} wanted
 */
export const hasVerb = (state, wanted) => state.verbs.some(({ verb }) => verb === wanted);

/** @param {{verb: string, label: string}} step */
function makeStep({ verb, label }) {
  let busy = false;
  /** @param {MouseEvent} event */
  const press = async (event) => {
    // A double tap is one press.
    if (busy || event.detail > 1) return;
    busy = true;
    await rule(verb);
    busy = false;
  };
  const made = button(label, press, verb === "next" ? "main" : "");
  made.id = `step-${verb}`;
  return made;
}

/** @param {Undo} undo */
function makeUndo({ quote, asked_by, agreed, waiting }) {
  /** @param {boolean} agree */
  const answer = (agree) => () => perform({ act: "undo", agree });
  const quoted = quote && written(quote);
  if (!asked_by) {
    const ask = element("div", "row", button(word("ask_undo"), answer(true), "agree"));
    const summary = element("summary", "", word("undo"));
    return element("details", "card", summary, element("div", "prose", quoted, ask));
  }
  return element(
    "div",
    "card report private",
    element("p", "band", element("b", "", word("asks_undo", { side: asked_by }))),
    quoted,
    agreed && element("p", "note", word("waiting_for", { names: waiting.join(", ") })),
    element(
      "div",
      "row",
      button(word(agreed ? "cancel" : "decline"), answer(false), "decline"),
      !agreed && button(word("agree"), answer(true), "main agree"),
    ),
  );
}

/** @param {State} state */
export function showRulings(state) {
  turn = state.turn;
  const steps = STEPS.flatMap((step) => state.verbs.filter(({ verb }) => verb === step));
  fill(
    part("steps"),
    steps.map((step) => (step.verb !== "moved" || state.mover) && entry(step, makeStep)),
  );
  setText(part("mover"), state.mover && word("mover", { side: state.mover }));
  fill(part("undo"), [state.undo && entry(state.undo, makeUndo)]);
}
