/** One fixture's matrix as the reader has it: the saved cells, and the marks that still apply to them. */

import { Saved } from "darsgah";
import type { Coded, OrdersRequest } from "../api";

export type RowCells = Record<string, string>;
export type Cells = Record<string, RowCells>;
export type Marks = Record<string, Record<string, Coded | null>>;
export type RowState = "empty" | "started" | "filled" | "right" | "wrong";

export interface Column {
  name: string;
  record: string;
  judged: boolean;
  per_request: boolean;
  choices?: string[];
}

export interface Row {
  id: string;
  concurrent: boolean;
  requests: (Pick<OrdersRequest, "method" | "path"> & Partial<OrdersRequest>)[];
  given: RowCells;
  operation: { operation_id: string };
  capture: unknown;
  metadata: unknown;
}

export interface Sheet {
  separator: string;
  columns: Column[];
  rows: Row[];
  records: { context: unknown; review: unknown };
}

export class Work {
  sheet?: Sheet;
  position = 0;
  private readonly saved = new Map<string, Saved<Record<string, unknown>>>();
  private readonly checked = new Map<string, { cells: RowCells; marks: Marks[string] }>();

  constructor(
    readonly fixture: string,
    readonly cases: string[],
    readonly judged: string[],
  ) {
    for (const id of cases) this.saved.set(id, new Saved(`matrix/${fixture}/${id}`));
  }

  watch(changed: () => void): void {
    for (const saved of this.saved.values()) saved.watch(changed);
  }

  row(id: string): RowCells {
    const stored = this.saved.get(id)?.get();
    const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
    return Object.fromEntries(this.judged.map((name) => [name, asText(stored?.[name] ?? "")]));
  }

  cells(): Cells {
    return Object.fromEntries(this.cases.map((id) => [id, this.row(id)]));
  }

  write(cells: Cells): void {
    for (const [id, changes] of Object.entries(cells)) {
      const filled = Object.entries({ ...this.row(id), ...changes }).filter(([, text]) => text);
      this.saved.get(id)?.set(filled.length ? Object.fromEntries(filled) : undefined);
    }
  }

  /** How many filled cells `write(cells)` would change. */
  losses(cells: Cells): number {
    return Object.entries(cells).flatMap(([id, changes]) => {
      const row = this.row(id);
      return Object.keys(changes).filter((name) => row[name] && row[name] !== changes[name]);
    }).length;
  }

  setMarks(id: string, cells: Cells, marks: Marks): void {
    this.checked.set(id, { cells: cells[id] ?? {}, marks: marks[id] ?? {} });
  }

  /** Null for a right cell. A cell that has changed since its check has no mark. */
  marks(id: string): Marks[string] {
    const { cells = {}, marks = {} } = this.checked.get(id) ?? {};
    const row = this.row(id);
    return Object.fromEntries(Object.entries(marks).filter(([name]) => cells[name] === row[name]));
  }

  state(id: string): RowState {
    const row = this.row(id);
    const marks = this.marks(id);
    const filled = this.judged.filter((name) => row[name]);
    if (filled.some((name) => marks[name])) return "wrong";
    if (filled.length < this.judged.length) return filled.length ? "started" : "empty";
    return filled.every((name) => marks[name] === null) ? "right" : "filled";
  }
}
