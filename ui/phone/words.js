// The page's words come from the laptop, in its language: see src/phones/vd-phone-words.c.

/** @type {Record<string, string>} */
let words = {};

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] For the names in braces.
 */
export function word(key, values = {}) {
  if (!(key in words)) throw new Error(`There are no words for ${key}.`);
  return words[key].replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** @param {Record<string, string>} sent */
export function setWords(sent) {
  words = sent;
  document.documentElement.lang = words.lang;
  document.documentElement.dir = words.dir;
  for (const each of document.querySelectorAll("[data-word]"))
    each.textContent = word(each.getAttribute("data-word") ?? "");
  for (const each of document.querySelectorAll("[data-label]"))
    each.setAttribute("aria-label", word(each.getAttribute("data-label") ?? ""));
}
