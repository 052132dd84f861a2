/**
 * The Send buttons. They cannot wait for Python, so this finds the `###` sections and a label for
 * each. What a section means is for Python alone to say.
 */

import { html, nothing, plain, t } from "darsgah";
import { inBatches } from "./console-folds";

export interface Section {
  line: number;
  title: string;
  request: string;
  hasControl: boolean;
}

const METHOD = /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|TRACE|CONNECT)\s+/i;
const CONTROL = /^(#|\/\/)\s*@(resume|clock)\b/;
const ASIDE = /^(#|\/\/|@[\w.-]+\s*=)/;

export function sections(text: string): Section[] {
  let section: Section = { line: 1, title: "", request: "", hasControl: false };
  const all = [section];
  for (const [index, written] of text.split("\n").entries()) {
    const line = written.trim();
    if (line.startsWith("###")) {
      section = { line: index + 1, title: line.replace(/^#+\s*/, ""), request: "", hasControl: false };
      all.push(section);
    } else if (CONTROL.test(line)) section.hasControl = true;
    else if (!ASIDE.test(line)) section.request ||= line;
  }
  return all.filter(({ request, hasControl }) => request || hasControl);
}

export function stepsView(steps: Section[], canPause: boolean): unknown {
  const row = ({ line, title, request }: Section) => {
    const method = request && (METHOD.exec(request)?.[1] ?? "GET").toUpperCase();
    const name = (title || request.replace(METHOD, "")).slice(0, 200);
    const button = (action: string) =>
      html`<button type="button" data-action=${action} data-line=${line}
        aria-label=${plain(`console.${action}_step`, { label: `${method} ${name}` })}>${t(`console.${action}`)}</button>`;
    const mayWrite = method && method !== "GET";
    return html`<li><span>${method && html`<code>${method}</code>`} ${name}</span>${canPause && mayWrite ? button("pause") : nothing}${button("send")}</li>`;
  };
  return inBatches(steps, (batch) => html`<ul class="rows">${batch.map(row)}</ul>`);
}
