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

/** @param {State} state */
export function showWriting(state) {
  part("not-playing").hidden = state.playing;
  part("ride").hidden = state.umpire;
  part("dispatch-distance").setAttribute("placeholder", word("ride_hint"));
  const choices = [{ id: "", name: word("choose") }, ...state.addressees];
  fill(
    part("dispatch-to"),
    choices.map((choice) => entry(choice, ({ id, name }) => new Option(name, id))),
  );
  dispatch.show(state, state.addressees.length > 0);

  const given = state.orders?.text;
  fill(part("orders-given"), [given && entry(given, makeGiven)]);
  orders.show(state, Boolean(state.orders?.open || given));

  fill(part("sent"), [
    state.dispatches.length > 0 && heading(word("sent_dispatches")),
    ...state.dispatches.map((sent) => entry(sent, makeSent)).reverse(),
  ]);
}
