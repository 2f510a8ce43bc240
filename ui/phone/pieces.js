// The seat's own pieces, and what is known of the others.

import { button, element, entry, fill, note, part, symbol, written } from "./dom.js";
import { applyColours, makeEmblem } from "./side-colours.js";
import { picture } from "./picture.js";
import { hasVerb, rule } from "./rulings.js";
import { word } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { SideColours, OwnPiece, Piece, SeenPiece, Side, State } from "./state.js" */

/**
 * The tick boxes of the printed card, in fives.
 * @param {number} ticks
 */
function makeTicks(ticks) {
  const count = Math.min(Math.ceil(ticks / 5) * 5, 30);
  const boxes = Array.from({ length: count }, (_, i) => element("i", i < ticks ? "crossed" : ""));
  const row = element("span", "ticks", ...boxes);
  row.setAttribute("aria-hidden", "true");
  return row;
}

/**
 * @param {Piece} piece
 * @param {SideColours} side
 * @param {string} name
 */
const makeFace = (piece, side, name) => [
  element("span", "number", makeEmblem(side), !!piece.number && `${piece.number}`),
  element(
    "span",
    "facts",
    piece.arm && symbol(piece.arm, "arm"),
    element("b", "name", name),
    " ",
    element("span", "label", piece.state_label),
    " ",
    piece.details && element("span", "details", piece.details),
    piece.ticks > 0 && piece.state !== "figures" && makeTicks(piece.ticks),
  ),
];

/**
 * @param {OwnPiece} piece
 * @param {SideColours} side
 */
function makeOwnPiece(piece, side) {
  const face = makeFace(piece, side, piece.name);
  const classes = `card piece ${piece.state} ${piece.real ? "" : "dummy"}`;
  if (!piece.picture) return element("div", classes, element("div", "face", ...face));

  face[1].append(" ", element("span", "more", word("sketch")));
  const summary = element("summary", "face", ...face);
  const sketch = picture(piece.picture, word("sketch_of", { piece: piece.name }));
  const card = element("details", classes, summary, sketch);
  card.id = `own-${piece.title}`;
  summary.id = `face-${piece.title}`;
  return card;
}

/**
 * @param {Piece} piece
 * @param {1 | -1} step
 */
function makeTickButton(piece, step) {
  const line = `tick ${piece.ref} ${step > 0 ? "+1" : "-1"}`;
  const made = button(step > 0 ? "+" : "−", () => rule(line), step > 0 ? "add" : "take");
  made.id = `tick-${piece.title}-${step}`;
  made.disabled = piece.ticks + step < 0;
  const label = word(step > 0 ? "add_tick" : "take_tick", { piece: piece.title });
  made.setAttribute("aria-label", label);
  return made;
}

/**
 * @param {SeenPiece} piece
 * @param {SideColours} side
 * @param {boolean} mayTick
 */
function makeSeenPiece(piece, side, mayTick) {
  /** @type {Child[]} */
  const face = makeFace(piece, side, piece.title);
  if (mayTick && piece.ref && piece.kind === "card" && ["covered", "open"].includes(piece.state))
    face.push(element("span", "stepper", makeTickButton(piece, -1), makeTickButton(piece, 1)));
  const classes = `card piece ${piece.state}`;
  const told = [...piece.told].reverse().map(written);
  return applyColours(element("div", classes, element("div", "face", ...face), ...told), side);
}

/**
 * @param {Side} side
 * @param {boolean} mayTick
 */
function listSide({ pieces, face_down, players, ...colours }, mayTick) {
  const title = players ? `${colours.name} · ${players}` : colours.name;
  return [
    entry([title, colours], () => applyColours(element("h2", "rule", title), colours)),
    face_down ? note(face_down) : pieces.length === 0 && note(word("nothing_seen")),
    ...pieces.map((piece) =>
      entry([piece, colours, mayTick], () => makeSeenPiece(piece, colours, mayTick)),
    ),
  ];
}

/** @param {State} state */
export function showPieces(state) {
  const { own, side } = state;
  fill(part("forces"), [
    own.length === 0 && note(word("no_pieces")),
    ...own.map((piece) => side && entry([piece, side], () => makeOwnPiece(piece, side))),
  ]);
  const sides = [...state.sides].sort((a, b) => Number(a.own) - Number(b.own));
  fill(
    part("enemy"),
    sides.flatMap((each) => listSide(each, hasVerb(state, "tick"))),
  );
}
