// Builds the page's elements. Every text goes in as a text node, so none is read as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** @param {string} id */
export const part = (id) => find(`#${id}`, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...Child} children Those that are false or empty are left out.
 */
export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * What somebody wrote, with their line breaks and in their own direction.
 * @param {string} text
 */
export function written(text) {
  const paragraph = element("p", "written", text);
  paragraph.dir = "auto";
  return paragraph;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} press
 * @param {string} [classes]
 */
export function button(label, press, classes = "") {
  const made = element("button", classes, label);
  made.type = "button";
  made.addEventListener("click", press);
  return made;
}

/**
 * One of the symbols of index.html. It is decoration: the words stand beside it.
 * @param {string} name
 * @param {string} classes
 */
export function symbol(name, classes) {
  const SVG = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", classes);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${name}`);
  return svg;
}

/**
 * Leaves an unchanged text alone, so that a screen reader does not say it again.
 * @param {Element} target
 * @param {string | null | undefined} text
 */
export function setText(target, text) {
  if (target.textContent !== (text ?? "")) target.textContent = text ?? "";
}

/** @typedef {{key: string, make: () => Element}} Entry */

/**
 * An element for fill(), which is made again only if the value differs.
 * @template T
 * @param {T} value All that the element shows.
 * @param {(value: T) => Element} make
 * @returns {Entry}
 */
export const entry = (value, make) => ({ key: JSON.stringify(value), make: () => make(value) });

/** @param {string} text */
export const heading = (text) => entry([text], () => element("h2", "rule", text));

/** @param {string} text */
export const note = (text) => entry(text, () => element("p", "note", text));

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();

/**
 * Makes these the children. Unchanged ones stay, and with them the reader's place. Where one is
 * made again, the focus and an open `details` pass to the element of the same id.
 * @param {Element} parent
 * @param {(Entry | false | null | undefined | "")[]} entries
 */
export function fill(parent, entries) {
  const focused = parent.contains(document.activeElement) ? document.activeElement?.id : "";
  const opened = [...parent.querySelectorAll("details[open][id]")].map(({ id }) => id);
  const spare = [...parent.children];
  const wanted = [];
  for (const each of entries) {
    if (!each) continue;
    const index = spare.findIndex((child) => keys.get(child) === each.key);
    const child = index >= 0 ? spare.splice(index, 1)[0] : each.make();
    keys.set(child, each.key);
    wanted.push(child);
  }
  for (const child of spare) child.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index]);
  });
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
