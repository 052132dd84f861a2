/** Small pieces of markup that every widget shares. */

import { html, type TemplateResult } from "lit-html";
import { rtlRun } from "./site";

export type Tone = "good" | "bad" | "warn" | "plain";

const JSON_TOKEN = /("(?:[^"\\\n]|\\.)*"(?=\s*:))|("(?:[^"\\\n]|\\.)*")|(-?\d[\d.eE+-]*|true|false|null)/g;
/** Past this, colour costs more time than a reader would forgive. */
const MAX_COLOURED = 20_000;

function split(text: string, pattern: RegExp, piece: (match: RegExpExecArray) => unknown): unknown[] {
  const parts: unknown[] = [];
  let position = 0;
  for (const match of text.matchAll(pattern)) {
    parts.push(text.slice(position, match.index), piece(match));
    position = match.index + match[0].length;
  }
  return [...parts, text.slice(position)];
}

/** Left-to-right text whose Persian runs leave the punctuation around them in place. */
export function isolated(text: string): unknown[] {
  return split(text, rtlRun, (run) => html`<bdi dir="rtl">${run[0]}</bdi>`);
}

function block(content: unknown): TemplateResult {
  return html`<div class="highlight"><pre dir="ltr" tabindex="0"><code>${content}</code></pre></div>`;
}

export function textBlock(text: string): TemplateResult {
  return block(isolated(text));
}

/** A string is shown as it stands, so that broken JSON and a decimal's scale survive. */
export function jsonBlock(value: unknown, preface = ""): TemplateResult {
  const text = typeof value === "string" ? value : JSON.stringify(value, null, 2);
  if (text.length > MAX_COLOURED) return textBlock(preface + text);
  const parts = split(text, JSON_TOKEN, ([token, key, string]) => {
    return html`<span class=${key ? "nt" : string ? "s2" : "mi"}>${isolated(token)}</span>`;
  });
  return block([preface, ...parts].map((part) => (typeof part === "string" ? isolated(part) : part)));
}

/** Each tone has its own mark, so colour is never the only sign. */
export function badge(tone: Tone, content: unknown): TemplateResult {
  return html`<span class="badge" data-tone=${tone}>${content}</span>`;
}

export function callout(tone: Tone, content: unknown): TemplateResult {
  return html`<div class="callout" data-tone=${tone}><div>${content}</div></div>`;
}

/** A table that scrolls sideways, so that the page does not. */
export function table(head: unknown[], rows: unknown[][]): TemplateResult {
  return html`<div class="scroll" tabindex="0"><table>
    <thead><tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}
