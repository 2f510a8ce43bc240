// Dispatches and the turn's orders.

import { element, entry, fill, heading, part, written } from "./dom.js";
import { Letter } from "./letter.js";
import { word } from "./words.js";

/** @import { State } from "./state.js" */

const dispatch = new Letter("dispatch", "sent");
const orders = new Letter("orders", "handed_in");

/** @param {State["dispatches"][number]} sent */
const makeSent = ({ to, when, text }) =>
  element(
    "article",
    "card report",
    element("p", "band", element("b", "", word("to", { who: to })), " ", element("span", "", when)),
    written(text),
  );

/** @param {string} text */
const makeGiven = (text) =>
  element("div", "given", element("b", "label", word("orders_given")), written(text));

/** @param {State["addressees"][number]} addressee */
const makeOption = ({ id, name, own }) =>
  new Option(own ? name : word("of_enemy", { who: name }), id);

/**
 * They stand apart, so that no slip of the thumb sends a plan to the enemy.
 * @param {State["addressees"]} others
 */
function makeOthers(others) {
  const group = element("optgroup", "", ...others.map(makeOption));
  group.label = word("other_sides");
  return group;
}

/** @param {State} state */
export function showWriting(state) {
  part("not-playing").hidden = state.playing;
  part("ride").hidden = state.umpire;
  part("dispatch-distance").setAttribute("placeholder", word("ride_hint"));
  const friends = state.addressees.filter(({ own }) => own);
  const others = state.addressees.filter(({ own }) => !own);
  fill(part("dispatch-to"), [
    entry(word("choose"), (text) => new Option(text, "")),
    ...friends.map((friend) => entry(friend, makeOption)),
    others.length > 0 && entry(others, makeOthers),
  ]);
  dispatch.show(state, state.addressees.length > 0);

  const given = state.orders?.text;
  fill(part("orders-given"), [given && entry(given, makeGiven)]);
  orders.show(state, Boolean(state.orders?.open || given));

  fill(part("sent"), [
    state.dispatches.length > 0 && heading(word("sent_dispatches")),
    ...state.dispatches.map((sent) => entry(sent, makeSent)).reverse(),
  ]);
}
