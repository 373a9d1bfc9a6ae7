'use strict';

/** The library's answer to a request that it cannot grant. */
class Refused extends Error {
  constructor(faults) {
    super(faults.map(fault => fault.message).join('\n'));
    this.faults = faults;
  }
}

/** The library in a worker of its own. `Requests.java` lists what it can be asked. */
class Library {
  static #source;
  #worker;
  #waiting = [];

  /** Answers come in the order asked. */
  ask(request, onProgress) {
    this.#worker ??= this.#start();
    this.#worker.postMessage(request.map(String));
    return new Promise((resolve, reject) => this.#waiting.push({resolve, reject, onProgress}));
  }

  /** Abandons the work in hand, whose promises never settle. */
  stop() {
    if (this.#waiting.length === 0) return;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#waiting = [];
  }

  #start() {
    // A page opened from a file may not load a worker's script, but may make one from a function that it has.
    Library.#source ??= URL.createObjectURL(new Blob([`(${spellwrightWorker})()`], {type: 'text/javascript'}));
    const worker = new Worker(Library.#source);
    worker.onmessage = ({data}) => {
      if (worker !== this.#worker) return;
      const answer = JSON.parse(data);
      if ('progress' in answer) this.#waiting[0].onProgress?.(answer.progress);
      else if (answer.faults) this.#waiting.shift().reject(new Refused(answer.faults));
      else this.#waiting.shift().resolve(answer);
    };
    worker.onerror = event => {
      const waiting = this.#waiting;
      this.stop();
      waiting.forEach(({reject}) => reject(new Refused([{message: `Spellwright stopped: ${event.message}`}])));
    };
    return worker;
  }
}
