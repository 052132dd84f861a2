/**
 * The reader's work. Each item has a storage key of its own, so a tab writes only what its reader
 * changed, and hears of what other tabs change.
 */

import { html } from "lit-html";
import { download } from "./files";
import { notify } from "./notices";
import { storagePrefix } from "./site";
import { t } from "./strings";

const FORMAT = 1;
const MAX_ITEMS = 5000;
const PREFIX = `${storagePrefix}work:`;

/** What the browser refused to store. It lasts as long as the page. */
const unsaved = new Map<string, unknown>();
const changes = new EventTarget();
const ANY = "*";

function announce(key: string, source?: object): void {
  for (const type of [key, ANY]) changes.dispatchEvent(new CustomEvent(type, { detail: source }));
}

export class Saved<T> {
  constructor(readonly key: string) {}

  get(): T | undefined {
    if (unsaved.has(this.key)) return unsaved.get(this.key) as T;
    try {
      return JSON.parse(localStorage.getItem(PREFIX + this.key) ?? "{}").value;
    } catch {
      return undefined;
    }
  }

  /** `undefined` removes the item. */
  set(value: T | undefined): void {
    try {
      if (value === undefined) localStorage.removeItem(PREFIX + this.key);
      else localStorage.setItem(PREFIX + this.key, JSON.stringify({ format: FORMAT, value }));
      unsaved.delete(this.key);
    } catch {
      unsaved.set(this.key, value);
      const offer = html`<button type="button" @click=${exportWork}>${t("saved.export")}</button>`;
      notify("cannot-save", html`<span>${t("saved.cannot_save")}</span>${offer}`);
    }
    announce(this.key, this);
  }

  /** Call `show` now, and whenever anything but this object changes the item. */
  watch(show: (value: T | undefined) => void): void {
    changes.addEventListener(this.key, (event) => {
      if ((event as CustomEvent).detail !== this) show(this.get());
    });
    show(this.get());
  }
}

/** Tick a task in the reader's progress. */
export function markDone(task: string): void {
  new Saved<boolean>(`done/${task}`).set(true);
}

export function onAnyWorkChange(listener: () => void): void {
  changes.addEventListener(ANY, listener);
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

export function allWork(): Record<string, unknown> {
  const keys = [...new Set([...storedKeys(), ...unsaved.keys()])].sort();
  const items = keys.map((key) => [key, new Saved(key).get()]);
  return Object.fromEntries(items.filter(([, value]) => value !== undefined));
}

export function exportWork(): void {
  download("darsgah-work.json", JSON.stringify({ format: FORMAT, work: allWork() }, null, 2));
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) announce(key.slice(PREFIX.length));
});

/** Read what `exportWork` wrote. A problem is the key of a string. */
export function readWork(bytes: Uint8Array): { work: Record<string, unknown> } | { problem: string } {
  try {
    const { format, work } = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    if (format > FORMAT) return { problem: "saved.newer" };
    // What cannot be written out again, such as a bottomless nesting, must not be stored in part.
    const isObject = JSON.stringify(work).startsWith("{");
    if (format === FORMAT && isObject && Object.keys(work).length <= MAX_ITEMS) return { work };
  } catch {
    // The same answer as for JSON of another shape.
  }
  return { problem: "saved.not_work" };
}

addEventListener("beforeunload", (event) => {
  if ([...unsaved.values()].some((value) => value !== undefined)) event.preventDefault();
});
