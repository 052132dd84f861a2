/** Many cases at once: a line for each, which opens to the whole case. */

import { badge, html, number, render, t } from "darsgah";
import type { CaseResult, OrdersResponse, Report } from "./api";
import { caseDetails, verdict } from "./case-view";

const statuses = (responses: OrdersResponse[] = []) => responses.map(({ status }) => status).join(", ");

function line(result: CaseResult, stages: string[]): HTMLElement {
  const details = document.createElement("details");
  details.dataset.case = result.id;
  details.dataset.matches = String(result.matches);
  const summary = html`<summary><span class="case-line"><code>${result.id}</code>
    <span>${t("case.expected")} <code>${statuses(result.expected?.responses)}</code>
    ${t("case.observed")} <code>${statuses(result.responses)}</code></span>${verdict(result)}</span></summary>`;
  // Drawn when opened: all of them at once would hold up the page.
  const draw = () => render([summary, details.open ? caseDetails(result, stages) : ""], details);
  details.ontoggle = draw;
  draw();
  return details;
}

export function reportView({ summary, cases, stages }: Report): unknown {
  const counts = { matched: number(summary.matched), total: number(summary.total) };
  return html`<p>${badge(summary.matched === summary.total ? "good" : "bad", t("case.summary", counts))}</p>
    <div class="case-lines">${cases.map((result) => line(result, stages))}</div>
    <p class="muted">${t("case.scope")}</p>`;
}
