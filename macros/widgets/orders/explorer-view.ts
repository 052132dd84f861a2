/** How the explorer draws a node. */

import { html, nothing, t } from "darsgah";
import { type FixtureNode, isBranch, lastToken, lineage } from "./fixture-nodes";

export interface RowState {
  id: string;
  isOpen: boolean;
  isChosen: boolean;
  holdsChange: boolean;
}

function preview({ value, children }: FixtureNode): string {
  if (!isBranch(value)) return JSON.stringify(value);
  return Array.isArray(value) ? `[${children.length}]` : `{${children.length}}`;
}

function aside(wording: unknown, text: string): unknown {
  return html`<span class="was"><bdi>${wording}</bdi> <span dir="ltr">${text}</span></span>`;
}

function differences({ change, removed }: FixtureNode): unknown[] {
  const gone = removed.map(({ pointer, before }) =>
    aside(t("explorer.removed"), `${lastToken(pointer)}: ${JSON.stringify(before)}`),
  );
  return change && "before" in change
    ? [aside(t("explorer.was"), JSON.stringify(change.before)), gone]
    : gone;
}

export function rowView(node: FixtureNode, { id, isOpen, isChosen, holdsChange }: RowState): unknown {
  const level = lineage(node).length;
  const isAdded = node.change && !("before" in node.change);
  return html`<div role="treeitem" id=${id} data-pointer=${node.pointer} aria-level=${level}
    aria-selected=${isChosen} aria-expanded=${node.children.length ? isOpen : nothing}
    ?data-changed=${Boolean(node.change || node.removed.length)} style="--level: ${level}">
    <span class="key">${node.name}</span>
    ${node.label ? html`<b>${node.label}</b>` : nothing}
    <span class=${isBranch(node.value) ? "muted" : "value"}>${preview(node)}</span>
    ${node.change || (holdsChange && !isOpen) ? html`<bdi class="differs">${t(isAdded ? "explorer.added" : "explorer.differs")}</bdi>` : nothing}
    ${differences(node)}
  </div>`;
}

export function chosenView(node?: FixtureNode): unknown {
  if (!node) return html`<span class="muted hint">${t("explorer.choose")}</span>`;
  const label = lineage(node).find((holder) => holder.label)?.label;
  return html`<div dir="ltr"><code>${node.pointer}</code> ${label ? html`<b>${label}</b>` : nothing}</div>`;
}
