/** One row as a card: the case's requests, its evidence, and a pick-list for each judged value. */

import { badge, html, jsonBlock, live, message, nothing, number, plain, t } from "darsgah";
import { httpMessage } from "../../http-view";
import type { Coded } from "../api";
import type { Column, Row, Sheet, Work } from "./work";

export const isShared = (column: Column): boolean => column.judged && column.record === "operation";

function rowPicker(work: Work): unknown {
  const button = (id: string, index: number) => {
    const state = work.state(id);
    const label = `${number(index + 1)}: ${id}, ${plain(`matrix.row_${state}`)}`;
    const current = index === work.position;
    return html`<button type="button" data-action="go" data-index=${index} data-row-state=${state}
      aria-current=${current} tabindex=${current ? 0 : -1} aria-label=${label} title=${label}>${number(index + 1)}</button>`;
  };
  return html`<div class="matrix-rows" role="toolbar" aria-label=${plain("matrix.rows")}>${work.cases.map(button)}</div>`;
}

function requestView({ method, path, headers, body, principal, fault }: Row["requests"][number]): unknown {
  const caller = principal?.permissions.length ? "case.caller" : "case.caller_without_permissions";
  return html`${httpMessage(`${method} ${path}`, headers ?? {}, body ?? null)}
    <p class="muted">${principal ? t(caller, principal) : t("case.anonymous")}</p>
    ${fault ? html`<p class="muted">${t("case.fault", { fault })}</p>` : nothing}`;
}

function pickList(column: Column, value: string, label: string, wrong: boolean): unknown {
  const options = [...new Set(["", ...(column.choices ?? []), value])];
  return html`<select name=${column.name} dir="ltr" autocomplete="off" aria-label=${label} aria-invalid=${wrong}>
    ${options.map((option) => html`<option value=${option} .selected=${live(option === value)}>${option}</option>`)}
  </select>`;
}

function finding({ code, values }: Coded): unknown {
  return message({ code, values: { ...values, count: number(Number(values.count ?? 0)) } });
}

function cellView(work: Work, sheet: Sheet, row: Row, column: Column): unknown {
  const count = column.per_request ? row.requests.length : 1;
  const parts = (work.row(row.id)[column.name] ?? "").split(sheet.separator);
  // An imported cell may hold too many values. The last list shows the rest, so that none is hidden.
  const values = Array.from({ length: count }, (_, index) =>
    parts.slice(index, index + 1 < count ? index + 1 : undefined).join(sheet.separator),
  );
  const mark = work.marks(row.id)[column.name];
  const title = plain(`matrix_column.${column.name}`);
  const lists = values.map((value, index) => {
    if (count === 1) return pickList(column, value, title, Boolean(mark));
    const request = plain("case.numbered_request", { number: number(index + 1) });
    return html`<label><small>${request}</small>${pickList(column, value, `${title}: ${request}`, Boolean(mark))}</label>`;
  });
  return html`<fieldset class="matrix-cell" data-column=${column.name}>
    <legend>${title} ${mark === null ? badge("good", t("matrix.right")) : nothing}</legend>
    <div class="matrix-values">${lists}</div>
    ${mark ? html`<p class="matrix-finding">${finding(mark)}</p>` : nothing}
    ${column.record === "assessment" ? html`<p class="muted">${t(`matrix_meaning.${column.name}`)}</p>` : nothing}
  </fieldset>`;
}

export function cardView(work: Work, sheet: Sheet, note: unknown): unknown {
  const row = sheet.rows[work.position] as Row;
  const cells = (shared: boolean) =>
    sheet.columns
      .filter((column) => column.judged && isShared(column) === shared)
      .map((column) => cellView(work, sheet, row, column));
  const place = { number: number(work.position + 1), total: number(sheet.rows.length) };
  return html`${rowPicker(work)}
    <div class="matrix-card" data-case=${row.id}>
      <p class="matrix-heading" tabindex="-1"><span class="muted">${t("matrix.row", place)}</span>
        <strong>${t(`case_title.${row.id}`)}</strong> <code>${row.id}</code></p>
      ${row.requests.map(requestView)}
      ${row.concurrent ? html`<p class="muted">${t("matrix.concurrent")}</p>` : nothing}
      <p class="subtitle">${t("matrix.case_cells")}</p>
      <details><summary>${t("matrix.capture")}</summary>
        ${row.capture ? jsonBlock(row.capture) : html`<p>${t("matrix.no_capture")}</p>`}</details>
      <details><summary>${t("matrix.surroundings")}</summary>${jsonBlock({ metadata: row.metadata, ...sheet.records })}</details>
      <div class="fields">${cells(false)}</div>
      <p class="subtitle">${t("matrix.operation_cells", { operation: row.operation.operation_id })}</p>
      <details><summary>${t("matrix.contract")}</summary>${jsonBlock(row.operation)}</details>
      <div class="fields">${cells(true)}</div>
      <button type="button" data-action="carry">${t("matrix.carry")}</button>
      <p class="muted" role="status">${note}</p>
      <div class="matrix-steps">
        <button type="button" data-action="previous" ?disabled=${work.position === 0}>${t("matrix.previous")}</button>
        <button type="button" data-action="check-row" class="primary">${t("matrix.check_row")}</button>
        <button type="button" data-action="next" ?disabled=${work.position + 1 === sheet.rows.length}>${t("matrix.next")}</button>
      </div>
    </div>`;
}
