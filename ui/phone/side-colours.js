// A side's colours and emblem, as on its printed cards.

import { element, symbol } from "./dom.js";
import { download } from "./link.js";

/** @import { SideColours } from "./state.js" */

/** @param {number[]} rgb */
const luminance = (rgb) =>
  [0.2126, 0.7152, 0.0722].reduce((sum, share, i) => sum + share * (rgb[i] / 255) ** 2.2, 0);

/**
 * The colour, moved towards black (0) or white (255) until it has the wanted luminance.
 * @param {string} colour
 * @param {number} towards
 * @param {(light: number) => boolean} isEnough
 */
function shade(colour, towards, isEnough) {
  let rgb = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16) || 0);
  while (!isEnough(luminance(rgb))) rgb = rgb.map((value) => value + (towards - value) / 10);
  return `rgb(${rgb.map(Math.round)})`;
}

/**
 * Small text in the side's colour keeps a contrast of 4.5 to 1, in light and dark.
 * @template {HTMLElement} T
 * @param {T} target
 * @param {Pick<SideColours, "colour" | "ink">} colours
 */
export function applyColours(target, { colour, ink }) {
  const onLight = shade(colour, 0, (light) => light < 0.13);
  const onDark = shade(colour, 255, (light) => light > 0.36);
  target.classList.add("side-coloured");
  target.style.setProperty("--side", colour);
  target.style.setProperty("--on-side", ink);
  target.style.setProperty("--side-on-light", onLight);
  target.style.setProperty("--side-on-dark", onDark);
  return target;
}

/** @type {Map<string, Promise<string>>} */
const pictures = new Map();

/**
 * A side's own picture is fetched once, however many pieces show it.
 * @param {SideColours} colours
 */
export function makeEmblem({ emblem, picture }) {
  if (!picture) return symbol(emblem, "emblem");
  const source =
    pictures.get(picture) ??
    download(picture).then((content) => (content ? URL.createObjectURL(content) : ""));
  pictures.set(picture, source);
  const image = element("img", "emblem");
  image.alt = "";
  source.then((url) => (image.src = url));
  return image;
}
