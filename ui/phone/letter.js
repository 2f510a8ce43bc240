// A form whose text is kept on the phone until the laptop has it, and is never sent twice.
//
// Each wording gets an id as it is typed, and the laptop does an id once. So the same draft can be
// sent again after a lost answer, after a reload, or from a second tab.

import { find, setText } from "./dom.js";
import { key, newId, pause, send } from "./link.js";
import { word } from "./words.js";

/** @import { State } from "./state.js" */
/** @typedef {{id: string, values: Record<string, string>, turn: number, sending: boolean}} Draft */

/** @type {Draft} */
const BLANK = { id: "", values: {}, turn: 0, sending: false };

export class Letter {
  /**
   * @param {string} act It is also the form's id, and the fields are named as its members.
   * @param {string} thanks The key of the words for when it has gone.
   */
  constructor(act, thanks) {
    this.act = act;
    this.thanks = thanks;
    this.place = `vedette ${key} ${act}`;
    this.form = find(`#${act}`, HTMLFormElement);
    /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>} */
    this.fields = this.form.querySelectorAll("[name]");
    this.outcome = find(".outcome", HTMLElement, this.form);
    this.turn = 0;
    this.trying = false;
    this.draft = BLANK;
    this.restore();

    this.form.addEventListener("input", () => this.edited());
    this.form.addEventListener("change", () => this.edited());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.draft.sending || !this.draft.values.text?.trim()) return;
      this.keep({ ...this.draft, turn: this.turn, sending: true });
      this.deliver();
    });
    find(".stop", HTMLElement, this.form).addEventListener("click", () => {
      this.keep({ ...this.draft, sending: false });
      setText(this.outcome, word("stopped"));
    });
    addEventListener("storage", (event) => event.key === this.place && this.restore());
  }

  edited() {
    const fields = [...this.fields];
    if (fields.every(({ name, value }) => value === (this.draft.values[name] ?? ""))) return;
    const values = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    this.keep({ ...BLANK, id: newId(), values });
    setText(this.outcome, "");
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
    const { values, sending } = this.draft;
    for (const field of this.fields) {
      if (field.value !== (values[field.name] ?? "")) field.value = values[field.name] ?? "";
      field.disabled = sending;
    }
    this.form.classList.toggle("sending", sending);
  }

  async deliver() {
    if (this.trying || !this.draft.sending) return;
    this.trying = true;
    setText(this.outcome, word("sending"));
    while (this.draft.sending) {
      const { id, values, turn } = this.draft;
      // Orders are for their own turn alone, but a dispatch is better late than never.
      const limit = this.act === "orders" ? { turn } : {};
      const answer = await send({ ...values, ...limit, act: this.act, id });
      if (id !== this.draft.id) {
        setText(this.outcome, "");
      } else if (answer) {
        this.keep(answer.ok ? BLANK : { ...this.draft, sending: false });
        setText(this.outcome, answer.error ?? word(this.thanks));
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
    const isBlank = !this.draft.values.text;
    if (state.turn !== this.turn && isBlank) setText(this.outcome, "");
    this.turn = state.turn;
    this.form.hidden = !open && isBlank && state.playing;
    find("textarea", HTMLTextAreaElement, this.form).maxLength = state.limits.text;
    find(".main", HTMLButtonElement, this.form).disabled = !state.playing;
    this.showDraft();
    this.deliver();
  }
}
