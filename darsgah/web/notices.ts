/** Messages about the page as a whole, at the foot of the window. */

import { html, render } from "lit-html";
import { t } from "./strings";

const shown = new Map<string, unknown>();

/** A second notice with the same name takes the first one's place. */
export function notify(name: string, content: unknown): void {
  shown.set(name, content);
  draw();
}

export function dismiss(name: string): void {
  if (shown.delete(name)) draw();
}

function draw(): void {
  const notices = [...shown].map(
    ([name, content]) => html`<div class="notice" data-notice=${name}>${content}
      <button type="button" @click=${() => dismiss(name)}>${t("theme.close")}</button></div>`,
  );
  render(notices, document.getElementById("darsgah-notices") as HTMLElement);
}
