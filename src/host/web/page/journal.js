// The events of the latest run, kept in the browser's storage so that they outlast the tab.
import {settings} from "./settings.js";

const family = "glproof run ";
const prefix = `${family}${document.documentElement.dataset.version} ${settings.id || ""} `;

/** @typedef {{created: string, withBenchmarks: boolean}} Head */

export class Journal {
  /** @param {Head} head */
  constructor(head) {
    this.head = head;
    /** Whether the storage refused something, as it may when it is full or switched off. */
    this.isIncomplete = false;
    this.unsaved = "";
    this.parts = 0;
  }

  /**
   * Takes the place of any earlier run.
   * @param {Head} head
   */
  static begin(head) {
    const journal = new Journal(head);
    journal.change(() => {
      for (const key of Object.keys(localStorage)) if (key.startsWith(family)) localStorage.removeItem(key);
      localStorage.setItem(`${prefix}head`, JSON.stringify(head));
    });
    return journal;
  }

  /** @returns {{journal: Journal, lines: string[], wasKilled: boolean} | null} */
  static restore() {
    try {
      const head = localStorage.getItem(`${prefix}head`);
      if (!head) return null;
      const journal = new Journal(JSON.parse(head));
      let text = "";
      for (let part; (part = localStorage.getItem(journal.key(journal.parts))); ++journal.parts) text += part;
      const wasKilled = localStorage.getItem(journal.key("working")) !== null;
      return {journal, lines: text.split("\n").filter(Boolean), wasKilled};
    } catch {
      return null;
    }
  }

  /** @param {string} line */
  add(line) {
    this.unsaved += line.trimEnd() + "\n";
  }

  /** @param {boolean} isWorking Whether the end of the tab, from now on, would be the work's doing. */
  save(isWorking) {
    this.change(() => {
      // A journal that has fallen behind must not blame the result that it ends at.
      localStorage.removeItem(this.key("working"));
      if (this.isIncomplete) return;
      if (this.unsaved !== "") localStorage.setItem(this.key(this.parts++), this.unsaved);
      if (isWorking) localStorage.setItem(this.key("working"), "yes");
    });
    this.unsaved = "";
  }

  /** @param {string | number} name With the run's time in it, so that two tabs cannot mix their events. */
  key(name) {
    return `${prefix}${this.head.created} ${name}`;
  }

  /** @param {() => void} work */
  change(work) {
    try {
      work();
    } catch {
      this.isIncomplete = true;
    }
  }
}
