/** One request to the bookshop, with its response. */

import { badge, html, t } from "darsgah";
import { httpMessage } from "../http-view";
import type { Exchange } from "./api";
import { fold } from "./console-folds";

export function statusBadge({ response, reason }: Exchange): unknown {
  if (!response) return badge("plain", t("console.paused"));
  const tone = response.status < 400 ? "good" : response.status < 500 ? "warn" : "bad";
  return badge(tone, html`<span lang="en">${response.status} ${reason}</span>`);
}

export function exchangeLine(exchange: Exchange): unknown {
  const { request, title } = exchange;
  return html`${statusBadge(exchange)} <code>${request.method} ${request.target}</code> ${title}`;
}

/** A line with the status, which opens to the response and to the request as it was sent. */
export function exchangeView(exchange: Exchange, open = true): HTMLElement {
  const { request, response, reason } = exchange;
  const received = () =>
    response
      ? httpMessage(`HTTP/1.1 ${response.status} ${reason}`, response.headers, response.body)
      : html`<p class="muted">${t("console.paused_why")}</p>`;
  const sent = () => httpMessage(`${request.method} ${request.target}`, request.headers, request.body);
  const view = fold(exchangeLine(exchange), () => [received(), fold(t("console.as_sent"), sent)], open);
  view.className = "exchange";
  view.dataset.status = String(response?.status ?? "paused");
  return view;
}
