/** On a slow link the reader may type or choose before a widget's script has come. */

import { html, render } from "lit-html";
import { callout, textBlock } from "./display";
import { setText } from "./editor";
import { t } from "./strings";
import type { Field } from "./widget";

const FIELDS = 'textarea, select, input:not([type="checkbox"], [type="radio"])';

function builtValue(field: Field): string {
  if (!(field instanceof HTMLSelectElement)) return field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value ?? "";
}

function enter(field: Field, value: string): void {
  setText(field, value);
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Early text never replaces saved text: prose is joined, and the rest is shown under its field. */
function replay(field: Field, typed: string): void {
  if (field.value === typed) return;
  if (field instanceof HTMLSelectElement || field.value === builtValue(field)) enter(field, typed);
  else if (field.matches("textarea:not([data-language])")) enter(field, `${field.value}\n${typed}`);
  else {
    const note = document.createElement("div");
    note.dataset.typedEarly = "";
    render(callout("warn", html`<p>${t("saved.typed_early")}</p>${textBlock(typed)}`), note);
    (field.closest("label") ?? field).after(note);
  }
}

/** Mount the widget on its fields as they were built, then enter again what the reader had changed. */
export function keepingEarlyInput(root: HTMLElement, mount: () => void): void {
  const changed = [...root.querySelectorAll<Field>(FIELDS)]
    .filter((field) => field.value !== builtValue(field))
    .map((field) => ({
      field,
      typed: field.value,
      caret: "selectionEnd" in field ? field.selectionEnd : null,
    }));
  for (const { field } of changed) field.value = builtValue(field);
  mount();
  for (const { field, typed, caret } of changed) {
    replay(field, typed);
    if (caret !== null && field.value === typed && "setSelectionRange" in field)
      field.setSelectionRange(caret, caret);
  }
}
