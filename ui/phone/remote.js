// What only the umpire's remote has: the words to say, and those still to tell.

import { button, element, entry, fill, find, heading, note, part, written } from "./dom.js";
import { sendPhotograph } from "./link.js";
import { beginLine } from "./quick.js";
import { notify, perform, withdrawNotice } from "./rulings.js";
import { word } from "./words.js";

/** @import { Ride, Saying, State, Untold } from "./state.js" */

let mostBytes = 0;
/** @type {State["photo"]} */
let photoNews;

/** @param {Saying} saying */
function makeSaying({ to, text }) {
  const how = to === null ? word("say_to_everyone") : word("say_aloud_to", { who: to });
  return element("article", "card report say", element("p", "band", how), written(text));
}

/**
 * It is folded, since the umpire stands among the players.
 * @param {Untold} untold
 */
function makeUntold({ id, to, words }) {
  const told = button(word("told"), () => perform({ act: "told", to: id }), "main");
  const card = element(
    "details",
    "card untold",
    element("summary", "", to, " ", element("b", "badge", String(words.length))),
    element(
      "div",
      "prose",
      ...words.flatMap(({ when, text }) => [element("b", "label", when), written(text)]),
      element("div", "row", told),
    ),
  );
  card.id = `untold-${id}`;
  return card;
}

/** @param {Ride} ride */
function makeRide({ number, from, to }) {
  const label = word("from_to", { writer: from, reader: to });
  return button(label, () => beginLine(`ride for ${number}`), "wide");
}

/** @param {File} image */
async function upload(image) {
  if (image.size > mostBytes) return notify(word("photograph_too_large"), { lasting: true });
  notify(word("sending"), { lasting: true });
  const before = photoNews?.count;
  const answer = await sendPhotograph(image);
  // What came of it may have got here first.
  if (answer?.ok && photoNews?.count !== before && photoNews?.text) return undefined;
  if (!answer) return notify(word("photograph_lost"), { retry: () => upload(image) });
  return notify(answer.error ?? word("photograph_sent"), { lasting: true });
}

/** @param {State["photo"]} news */
function showPhotoNews(news) {
  const old = photoNews;
  photoNews = news;
  if (news?.count === old?.count) return;
  if (news?.text) notify(news.text, { lasting: true });
  else withdrawNotice([old?.text, word("photograph_sent")]);
}

/** Over plain HTTP a page gets no camera of its own, but a file input opens the phone's. */
export function startRemote() {
  const camera = find("#camera", HTMLInputElement);
  part("photograph").addEventListener("click", () => camera.click());
  camera.addEventListener("change", () => {
    const image = camera.files?.[0];
    camera.value = "";
    if (image) upload(image);
  });
}

/** @param {State} state */
export function showRemote(state) {
  const { role, say = [], to_tell = [], rides = [], writing = [], photos, limits } = state;
  if (role !== "remote") return;
  mostBytes = limits.photo;
  part("photograph").hidden = !photos;
  showPhotoNews(state.photo);
  // Private words go to their reader's phone, and wait under To Tell until they are read.
  const spoken = say.filter(({ to, aloud }) => to === null || aloud);
  fill(part("say"), [
    spoken.length === 0 && note(word("nothing_to_say")),
    ...spoken.map((saying) => entry(saying, makeSaying)),
  ]);
  fill(part("to-tell"), [
    to_tell.length > 0 && heading(word("to_tell")),
    ...to_tell.map((untold) => entry(untold, makeUntold)),
    rides.length > 0 && heading(word("rides")),
    ...rides.map((ride) => entry(ride, makeRide)),
    writing.length > 0 && heading(word("still_writing")),
    writing.length > 0 && note(writing.join(", ")),
  ]);
}
