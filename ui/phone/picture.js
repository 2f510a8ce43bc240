// Pictures that the laptop paints. An img cannot send the key, so each is fetched.

import { element } from "./dom.js";
import { download } from "./link.js";

/**
 * Keeps the old picture until the new one has come, and then answers true.
 * @param {HTMLImageElement} image
 * @param {string} url
 */
export async function loadPicture(image, url) {
  if (image.dataset.url === url) return false;
  image.dataset.url = url;
  const stillWanted = () => image.isConnected && image.dataset.url === url;
  const content = await download(url, stillWanted);
  if (!content || !stillWanted()) return false;
  const address = URL.createObjectURL(content);
  image.addEventListener("load", () => URL.revokeObjectURL(address), { once: true });
  image.src = address;
  return true;
}

/**
 * It is fetched once it comes into sight, so the laptop paints only what is looked at.
 * @param {string} url
 * @param {string} description
 */
export function picture(url, description) {
  const image = element("img", "sketch");
  image.alt = description;
  const observer = new IntersectionObserver((changes) => {
    if (!changes.some((change) => change.isIntersecting)) return;
    observer.disconnect();
    loadPicture(image, url);
  });
  observer.observe(image);
  return image;
}
