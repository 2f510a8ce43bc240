// The seat's map, and plotting its own pieces on it: choose one, tap where it goes, turn it, send.

import { element, entry, fill, find, part, setText } from "./dom.js";
import { lookAt, pixelsPerUnit, showMapWindow, startMapWindow } from "./map-window.js";
import { notify, perform } from "./rulings.js";
import { word } from "./words.js";

/** @import { MapState, Plottable, Point, Pose, State } from "./state.js" */

const TURN_STEP = 15;
// A tap this near to a piece's centre picks it, in pixels.
const REACH = 24;

const form = find("#plot", HTMLFormElement);
const chooser = find("#plot-piece", HTMLSelectElement);
const fields = ["x", "y", "facing"].map((name) => find(`#plot-${name}`, HTMLInputElement));

/** @type {MapState | null} */
let map = null;
let hasUmpire = true;

const chosen = () => map?.pieces.find(({ id }) => id === chooser.value);

/** @returns {Pose | null} */
function readPose() {
  const [x, y, facing] = fields.map((field) => field.valueAsNumber);
  return Number.isNaN(x + y) ? null : { x, y, facing: facing || 0 };
}

/** @param {Pose | null | undefined} pose */
function setPose(pose) {
  const values = pose ? [pose.x, pose.y, ((pose.facing % 360) + 360) % 360] : [];
  fields.forEach((field, i) => (field.value = pose ? `${Math.round(values[i] * 10) / 10}` : ""));
  showPlot();
}

/**
 * @param {string} selector
 * @param {Record<string, string | number>} attributes
 */
function draw(selector, attributes) {
  const shape = find(selector, SVGElement);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, `${value}`);
}

/**
 * @param {Plottable} piece
 * @param {Pose} pose
 */
function drawGhost({ width, depth, round, at }, pose) {
  const from = at ?? pose;
  const nose = Math.max(width, depth, 2) / 4;
  draw("#ghost line", { x1: from.x, y1: -from.y, x2: pose.x, y2: -pose.y });
  draw("#ghost g", { transform: `translate(${pose.x} ${-pose.y}) rotate(${pose.facing})` });
  draw("#ghost rect", {
    x: -width / 2,
    y: -depth / 2,
    width,
    height: depth,
    rx: round ? width : 0,
  });
  draw("#ghost path", { d: `M${-nose} ${-depth / 2}l${nose} ${-nose} ${nose} ${nose}z` });
}

function showPlot() {
  const piece = chosen();
  const pose = piece ? readPose() : null;
  part("plot-pose").hidden = !piece;
  part("plot-off").hidden = !piece?.plot;
  part("map-words").hidden = Boolean(piece);
  find("#ghost", SVGElement).toggleAttribute("hidden", !pose);
  find("#plot .main", HTMLButtonElement).disabled = !pose;
  if (piece && pose) drawGhost(piece, pose);

  const length = piece?.at && pose ? Math.hypot(pose.x - piece.at.x, pose.y - piece.at.y) : 0;
  const number = length.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1 });
  const move = word("move_of", { length: map?.unit.replace("{length}", number) ?? "" });
  setText(part("plot-hint"), piece && (length > 0 ? move : word("tap_the_map")));
}

function choose() {
  const pose = chosen()?.plot ?? chosen()?.at;
  setPose(pose);
  if (pose) lookAt(pose);
}

/** @param {Point} point */
function pickAt(point) {
  let nearest = Infinity;
  for (const { id, at, plot, width, depth } of map?.pieces ?? [])
    for (const pose of [at, plot]) {
      const distance = pose ? Math.hypot(pose.x - point.x, pose.y - point.y) : Infinity;
      const reach = Math.max(REACH / pixelsPerUnit(), width / 2, depth / 2);
      if (distance < Math.min(nearest, reach)) [nearest, chooser.value] = [distance, id];
    }
  setPose(chosen()?.plot ?? chosen()?.at);
}

/** @param {Point} point */
function tapped(point) {
  if (!map || !chosen()) return pickAt(point);
  const x = Math.min(Math.max(point.x, 0), map.width);
  const y = Math.min(Math.max(point.y, 0), map.height);
  // A piece that is first put down faces the far edge.
  return setPose({ x, y, facing: readPose()?.facing ?? (y < map.height / 2 ? 0 : 180) });
}

function putAway() {
  chooser.value = "";
  choose();
}

/** @param {number} degrees */
function turnBy(degrees) {
  const pose = readPose();
  if (pose) setPose({ ...pose, facing: pose.facing + degrees });
}

/** @param {Pose | null} pose With null, the plot is taken back. */
function sendPlot(pose) {
  const piece = chooser.value;
  const place = pose && {
    at: `${pose.x.toFixed(2)},${pose.y.toFixed(2)}`,
    facing: `${pose.facing}`,
  };
  perform({ act: "plot", piece, ...place }, () => {
    if (pose && hasUmpire) notify(word("plotted"));
    if (chooser.value === piece) putAway();
  });
}

/** @param {State} state */
export function showMap(state) {
  map = state.map;
  hasUmpire = state.umpire;
  if (!map) return;
  showMapWindow(map);
  fill(
    part("map-lines"),
    map.lines.map((line) => entry(line, () => element("li", "", line))),
  );

  const kept = chooser.value;
  const choices = [{ id: "", label: word("choose_piece") }, ...map.pieces];
  fill(
    chooser,
    choices.map(({ id, label }) => entry([id, label], () => new Option(label, id))),
  );
  chooser.value = choices.some(({ id }) => id === kept) ? kept : "";
  form.hidden = map.pieces.length === 0;
  fields[0].max = `${map.width}`;
  fields[1].max = `${map.height}`;
  setText(find("#plot .main", HTMLElement), word(state.umpire ? "plot" : "move"));
  showPlot();
}

export function startMap() {
  startMapWindow(tapped);
  chooser.addEventListener("change", choose);
  part("plot-pose").addEventListener("input", showPlot);
  part("turn-left").addEventListener("click", () => turnBy(-TURN_STEP));
  part("turn-right").addEventListener("click", () => turnBy(TURN_STEP));
  part("plot-cancel").addEventListener("click", putAway);
  part("plot-off").addEventListener("click", () => sendPlot(null));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (readPose()) sendPlot(readPose());
  });
}
