// All that passes between the phone and the laptop; see src/phones/README.md.

/** @import { Act, Answer, State } from "./state.js" */

export const key = /^#[\w-]+$/.test(location.hash) ? location.hash.slice(1) : "";

// In milliseconds. The laptop holds a request for the state for 25 seconds.
const ANSWER_TIME = 10_000;
const HOLD_TIME = 30_000;
const UPLOAD_TIME = 120_000;
const LONGEST_PAUSE = 3000;

/**
 * The whole answer, or null if none came in time.
 * @param {string} path
 * @param {{body?: Blob, time?: number, stopper?: AbortController}} [how]
 */
async function request(path, { body, time = ANSWER_TIME, stopper = new AbortController() } = {}) {
  const timer = setTimeout(() => stopper.abort(), time);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { "Vedette-Key": key },
      body,
      signal: stopper.signal,
    });
    return { status: response.status, content: await response.blob() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {number} time
 * @param {AbortSignal} [signal] Ends the pause early.
 */
export const pause = (time, signal) =>
  new Promise((resume) => {
    setTimeout(resume, time);
    signal?.addEventListener("abort", resume);
  });

/**
 * Tries until it has the file.
 * @param {string} path
 * @param {() => boolean} [stillWanted]
 */
export async function download(path, stillWanted = () => true) {
  do {
    const answer = await request(path);
    if (answer?.status === 200) return answer.content;
    await pause(LONGEST_PAUSE);
  } while (stillWanted());
  return null;
}

/**
 * @param {string} path
 * @param {Blob} body
 * @param {number} time
 * @returns {Promise<Answer | null>}
 */
async function post(path, body, time) {
  const answer = await request(path, { body, time });
  if (answer && [200, 400, 404, 413].includes(answer.status))
    return JSON.parse(await answer.content.text());
  if (!answer) askAgain();
  return null;
}

/**
 * With null, nobody knows whether it was done: send it again with the same id.
 * @param {Act} act
 */
export const send = (act) =>
  post("/act", new Blob([JSON.stringify(act)], { type: "application/json" }), ANSWER_TIME);

/** @param {Blob} image */
export const sendPhotograph = (image) => post("/photo", image, UPLOAD_TIME);

/** Plain HTTP has no crypto.randomUUID(). */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");

let watch = new AbortController();

/** After a locked screen, a dead request still looks alive. */
function askAgain() {
  watch.abort();
}

/**
 * Follows the seat's state for as long as the page is open. It rests while the page is out of
 * sight, since a browser lends all of its tabs only six connections.
 * @param {{state(state: State): void, touch(inTouch: boolean): void, refused(): void}} listener
 */
export async function follow(listener) {
  document.addEventListener("visibilitychange", askAgain);
  for (const event of ["online", "offline", "pageshow"]) addEventListener(event, askAgain);

  let cursor = "";
  let failures = 0;
  for (;;) {
    const stopper = (watch = new AbortController());
    if (document.hidden) {
      await pause(HOLD_TIME, stopper.signal);
      continue;
    }
    const answer = await (cursor
      ? request(`/state?since=${cursor}`, { time: HOLD_TIME, stopper })
      : request("/state", { stopper }));

    if (answer?.status === 200) {
      /** @type {State} */
      const state = JSON.parse(await answer.content.text());
      cursor = state.cursor;
      failures = 0;
      listener.state(state);
      listener.touch(true);
    } else if (answer?.status === 401) {
      // Another game may be open on the laptop for a while, so the key is tried again.
      cursor = "";
      listener.refused();
      await pause(LONGEST_PAUSE, stopper.signal);
    } else if (answer?.status !== 204) {
      // One failure may be only a closed connection. Without a cursor, the answer comes at once.
      cursor = "";
      if (failures > 0) listener.touch(false);
      await pause(Math.min(250 * failures++, LONGEST_PAUSE), stopper.signal);
    }
  }
}
