// A form whose text is kept on the phone until the laptop has it, and is never sent twice.
//
// Each wording gets an id as it is typed, and the laptop does an id once. So the same draft can be
// sent again after a lost answer, after a reload, or from a second tab.

import { find, setText } from "./dom.js";
import { key, newId, pause, send } from "./link.js";
import { word } from "./words.js";

/** @import { State } from "./state.js" */
/** @typedef {{id: string, text: string, to: string, turn: number, sending: boolean}} Draft */

/** @type {Draft} */
const BLANK = { id: "", text: "", to: "", turn: 0, sending: false };

export class Letter {
  /** @param {"dispatch" | "orders"} act It is also the form's id. */
  constructor(act) {
    this.act = act;
    this.place = `vedette ${key} ${act}`;
    this.form = find(`#${act}`, HTMLFormElement);
    this.text = find("textarea", HTMLTextAreaElement, this.form);
    this.to = this.form.querySelector("select");
    this.outcome = find(".outcome", HTMLElement, this.form);
    this.turn = 0;
    this.trying = false;
    this.draft = BLANK;
    this.restore();

    this.form.addEventListener("input", () => {
      this.keep({ ...BLANK, id: newId(), text: this.text.value, to: this.to?.value ?? "" });
      setText(this.outcome, "");
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.draft.sending || this.draft.text.trim() === "") return;
      this.keep({ ...this.draft, to: this.to?.value ?? "", turn: this.turn, sending: true });
      this.deliver();
    });
    find(".stop", HTMLElement, this.form).addEventListener("click", () => {
      this.keep({ ...this.draft, sending: false });
      setText(this.outcome, word("stopped"));
    });
    addEventListener("storage", (event) => event.key === this.place && this.restore());
  }

  restore() {
    try {
      this.draft = { ...BLANK, ...JSON.parse(localStorage.getItem(this.place) ?? "{}") };
    } catch {
      // A browser may refuse storage. The draft then lasts as long as the page.
    }
    this.showDraft();
  }

  /** @param {Draft} draft */
  keep(draft) {
    this.draft = draft;
    try {
      if (draft === BLANK) localStorage.removeItem(this.place);
      else localStorage.setItem(this.place, JSON.stringify(draft));
    } catch {
      // As in restore().
    }
    this.showDraft();
  }

  showDraft() {
    const { text, to, sending } = this.draft;
    if (this.text.value !== text) this.text.value = text;
    this.text.readOnly = sending;
    if (this.to) {
      this.to.value = to;
      this.to.disabled = sending;
    }
    this.form.classList.toggle("sending", sending);
  }

  async deliver() {
    if (this.trying || !this.draft.sending) return;
    this.trying = true;
    setText(this.outcome, word("sending"));
    while (this.draft.sending) {
      const { id, text, to, turn } = this.draft;
      const answer = await send({ act: this.act, id, text, ...(this.to ? { to } : { turn }) });
      if (id !== this.draft.id) continue;
      if (answer) {
        this.keep(answer.ok ? BLANK : { ...this.draft, sending: false });
        setText(this.outcome, answer.error ?? word(this.to ? "sent" : "handed_in"));
      } else if (this.draft.sending) {
        setText(this.outcome, word("waiting_to_send"));
        await pause(1500);
      }
    }
    this.trying = false;
  }

  /**
   * @param {State} state
   * @param {boolean} open
   */
  show(state, open) {
    if (state.turn !== this.turn && this.draft.text === "") setText(this.outcome, "");
    this.turn = state.turn;
    this.text.maxLength = state.limits.text;
    this.form.hidden = !open && this.draft.text === "";
    find(".main", HTMLButtonElement, this.form).disabled = !state.playing;
    this.showDraft();
    this.deliver();
  }
}
