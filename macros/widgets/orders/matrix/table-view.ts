/** Every row at once: the whole table on a screen, and the reader's own cells on paper. */

import { badge, html, nothing, t, table } from "darsgah";
import type { Sheet, Work } from "./work";

export function wholeTable(work: Work, sheet: Sheet): unknown {
  const rows = sheet.rows.map((row, index) => {
    const cells = { ...row.given, ...work.row(row.id) };
    const marks = work.marks(row.id);
    return sheet.columns.map(({ name }) => {
      if (name === "integration_test_case")
        return html`<button type="button" data-action="edit" data-index=${index}>${row.id}</button>`;
      if (!cells[name]) return nothing;
      const text = html`<code>${cells[name]}</code>`;
      return name in marks ? badge(marks[name] ? "bad" : "good", text) : text;
    });
  });
  return table(
    sheet.columns.map(({ name }) => html`<code>${name}</code>`),
    rows,
  );
}

/** A list, since no page is wide enough for the table. */
export function printedCells(work: Work): unknown {
  const rows = Object.entries(work.cells()).flatMap(([id, row]) => {
    const cells = Object.entries(row).flatMap(([name, text]) => (text ? `${name}: ${text}` : []));
    return cells.length ? html`<p dir="ltr"><b>${id}</b><br>${cells.join(" · ")}</p>` : [];
  });
  return html`<p>${t("matrix.printed", { fixture: work.fixture })}</p>${rows}`;
}
