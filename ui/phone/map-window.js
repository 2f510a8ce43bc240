// The part of the map that is in sight: dragging, pinching, and the picture that suits the zoom.

import { find, part } from "./dom.js";
import { loadPicture } from "./picture.js";

/** @import { MapState, Point } from "./state.js" */

const MOST_ZOOM = 8;
const STEP = 1.6;
// A finger that strays less than this, in pixels, has tapped.
const SLOP = 8;

const frame = part("map-window");
const overlay = find("#overlay", SVGSVGElement);
const dark = matchMedia("(prefers-color-scheme: dark)");
const image = find("#map-picture", HTMLImageElement);

/** @type {MapState | undefined} */
let map;
/** @type {MapState["pictures"][number] | undefined} */
let loaded;
let zoom = 1;
/** @type {Point} */
let centre = { x: 0, y: 0 };

/** Pixels to a tape unit. At a zoom of 1, the whole of the coarsest picture is in sight. */
export function pixelsPerUnit() {
  if (!map) return 1;
  const { width, height, scale } = map.pictures[0];
  return zoom * scale * Math.min(frame.clientWidth / width, frame.clientHeight / height);
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high If it is below `low`, the answer is midway.
 */
const within = (value, low, high) =>
  low > high ? (low + high) / 2 : Math.min(Math.max(value, low), high);

function layOut() {
  if (!map || frame.clientWidth === 0) return;
  const scale = pixelsPerUnit();
  const half = { x: frame.clientWidth / 2 / scale, y: frame.clientHeight / 2 / scale };
  const whole = map.pictures[0];
  const [left, top] = [-whole.x / whole.scale, whole.y / whole.scale];
  centre = {
    x: within(centre.x, left + half.x, left + whole.width / whole.scale - half.x),
    y: within(centre.y, top - whole.height / whole.scale + half.y, top - half.y),
  };
  // The overlay is in tape units, with y turned over so that north is up.
  const box = [centre.x - half.x, -centre.y - half.y, 2 * half.x, 2 * half.y];
  overlay.setAttribute("viewBox", box.join(" "));

  const wanted = map.pictures[within(Math.round(Math.log2(zoom)), 0, map.pictures.length - 1)];
  loadPicture(image, dark.matches ? wanted.dark : wanted.light).then((isNew) => {
    if (!isNew) return;
    loaded = wanted;
    layOut();
  });
  if (!loaded) return;
  const ratio = scale / loaded.scale;
  image.style.width = `${loaded.width * ratio}px`;
  image.style.left = `${(half.x - centre.x) * scale - loaded.x * ratio}px`;
  image.style.top = `${(half.y + centre.y) * scale - loaded.y * ratio}px`;
}

/** @param {Point} pixel From the browser's corner. */
function toTable(pixel) {
  const { left, top, width, height } = frame.getBoundingClientRect();
  const scale = pixelsPerUnit();
  return {
    x: centre.x + (pixel.x - left - width / 2) / scale,
    y: centre.y - (pixel.y - top - height / 2) / scale,
  };
}

/**
 * Zooms, and brings what was under one pixel under another.
 * @param {Point} from
 * @param {Point} to
 * @param {number} factor
 */
function shift(from, to, factor) {
  const held = toTable(from);
  zoom = within(zoom * factor, 1, MOST_ZOOM);
  const under = toTable(to);
  centre = { x: centre.x + held.x - under.x, y: centre.y + held.y - under.y };
  layOut();
}

/** @param {number} factor */
function zoomBy(factor) {
  zoom = within(zoom * factor, 1, MOST_ZOOM);
  layOut();
}

/** @param {Point} point */
export function lookAt(point) {
  centre = point;
  layOut();
}

/** @param {MapState} state */
export function showMapWindow(state) {
  if (!map) centre = { x: state.width / 2, y: state.height / 2 };
  map = state;
  layOut();
}

/** @param {Map<number, Point>} fingers */
function measure(fingers) {
  const [a, b = a] = fingers.values();
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  return { middle, gap: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
}

/** @param {(point: Point) => void} tapped */
function followFingers(tapped) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {Point | null} */
  let tap = null;
  overlay.addEventListener("pointerdown", ({ pointerId, x, y }) => {
    overlay.setPointerCapture(pointerId);
    fingers.set(pointerId, { x, y });
    tap = fingers.size === 1 ? { x, y } : null;
  });
  overlay.addEventListener("pointermove", ({ pointerId, x, y }) => {
    if (!fingers.has(pointerId) || (tap && Math.hypot(x - tap.x, y - tap.y) < SLOP)) return;
    tap = null;
    const before = measure(fingers);
    const after = measure(fingers.set(pointerId, { x, y }));
    shift(before.middle, after.middle, after.gap / before.gap);
  });
  overlay.addEventListener("pointerup", ({ pointerId }) => {
    if (fingers.delete(pointerId) && tap) tapped(toTable(tap));
  });
  overlay.addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
}

/** @param {(point: Point) => void} tapped */
export function startMapWindow(tapped) {
  followFingers(tapped);
  overlay.addEventListener("wheel", (event) => {
    event.preventDefault();
    shift(event, event, event.deltaY < 0 ? 1.2 : 1 / 1.2);
  });
  part("zoom-in").addEventListener("click", () => zoomBy(STEP));
  part("zoom-out").addEventListener("click", () => zoomBy(1 / STEP));
  new ResizeObserver(layOut).observe(frame);
  dark.addEventListener("change", layOut);
}
