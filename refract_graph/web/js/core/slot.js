// A part of the page that is filled by requests, with its loading and error states.

import { h, put } from "./dom.js";
import { failure, loading } from "./widgets.js";

export class Slot {
  element = h("div.slot");
  #key;
  #render;
  #controller;

  /** Fills the slot with `await render(signal)`, unless it already holds `key`. What it was loading is dropped. */
  show(key, render) {
    const name = JSON.stringify(key);
    if (name === this.#key) return;
    [this.#key, this.#render] = [name, render];
    this.reload();
  }

  /** With `quiet`, the old content stays until the new one is there. */
  async reload({ quiet = false } = {}) {
    this.#controller?.abort();
    const { signal } = (this.#controller = new AbortController());
    this.element.ariaBusy = "true";
    if (!quiet) put(this.element, loading());
    let content;
    try {
      content = await this.#render(signal);
    } catch (error) {
      content = failure(error, () => this.reload());
    }
    if (signal.aborted) return;
    put(this.element, content);
    this.element.ariaBusy = null;
  }

  /** Stops what the content still listens to or waits for. */
  close() {
    this.#controller?.abort();
    this.#key = undefined;
  }
}
