// The page's end of a worker that runs Python. See `answerCalls` in python.js.

import { words } from "./words.js";

/** The tools said no, in words for the visitor. */
export class Refusal extends Error {}

/** A worker gives a sentence, or the key and slots of one of the page's. */
const worded = (cause) => (Array.isArray(cause) ? words(...cause) : cause);

export class Remote {
  #address;
  #hear;
  #waiting = [];
  worker;

  /** `hear` is given each message that is no answer: `progress`, a `failure`, or the worker's own. */
  constructor(address, hear = () => {}) {
    this.#address = address;
    this.#hear = hear;
  }

  get busy() {
    return this.#waiting.length > 0;
  }

  /** Starts the worker, if it is not running. */
  call(...message) {
    if (!this.worker) {
      this.worker = new Worker(this.#address, { type: "module" });
      this.worker.onmessage = ({ data }) => this.#take(data);
      this.worker.onerror = (event) => this.#take({ failure: event.message || ["failure.unloaded"] });
    }
    this.worker.postMessage(message);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Python cannot be interrupted, so this ends its worker. */
  stop(reason = new DOMException("No longer wanted", "AbortError")) {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #take(message) {
    if ("answer" in message) this.#waiting.shift().resolve(message.answer);
    else if ("refusal" in message) this.#waiting.shift().reject(new Refusal(worded(message.refusal)));
    else {
      const failure = worded(message.failure);
      if (failure) this.stop(new Error(failure));
      this.#hear({ ...message, failure });
    }
  }
}

/** Fetching is most of a bar. The rest of the wait has no known length. */
export function showProgress(bar, share) {
  bar.value = Math.max(bar.value, share * 0.9);
}
