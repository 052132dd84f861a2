/** Python that the reader edits and runs. An exercise is a cell with a check. */

import {
  callout,
  defineWidget,
  html,
  markDone,
  nothing,
  plain,
  python,
  Saved,
  setText,
  t,
  textBlock,
  type Widget,
} from "darsgah";

interface Config {
  key: string;
  pack: string;
  after: string[];
  check: string | null;
}

interface Fault {
  kind: "message" | "condition" | "input" | "traceback";
  text: string;
}

interface Result {
  output: string;
  cut: boolean;
  error: Fault | null;
  failure: Fault | null;
  passed: boolean;
}

const MAX_ROWS = 30;

function failureView({ kind, text }: Fault): unknown {
  if (kind === "message") return html`<p dir="auto">${text}</p>`;
  return html`${kind === "condition" ? html`<p>${t("exercise.condition")}</p>` : nothing}${textBlock(text)}`;
}

function view({ output, cut, error, failure, passed }: Result): unknown {
  const silent = !(output || cut || error || failure || passed);
  return html`${output ? textBlock(output.trimEnd()) : nothing}
    ${silent ? html`<p class="muted">${t("exercise.no_output")}</p>` : nothing}
    ${cut ? callout("warn", t("widget.output_cut")) : nothing}
    ${error ? callout("bad", html`<p>${t(error.kind === "input" ? "exercise.no_input" : "exercise.error")}</p>${textBlock(error.text)}`) : nothing}
    ${failure ? callout("warn", html`<p><strong>${t("exercise.not_yet")}</strong></p>${failureView(failure)}`) : nothing}
    ${passed ? callout("good", t("exercise.passed")) : nothing}`;
}

/** A cell that is not mounted yet does not show its saved text. */
function codeOf(key: string): string {
  const saved = new Saved(`code/${key}`).get();
  const area = document.querySelector<HTMLTextAreaElement>(`[data-key="${CSS.escape(key)}"] textarea`);
  return typeof saved === "string" ? saved : (area?.defaultValue ?? "");
}

function mount(widget: Widget<Config>): void {
  const { key, pack, after, check } = widget.config;
  const area = widget.field<HTMLTextAreaElement>("code");
  const draft = new Saved<string>(`code/${key}`);
  const fit = () => {
    const rows = Math.min(
      area.value.split("\n").length,
      Math.max(MAX_ROWS, area.defaultValue.split("\n").length),
    );
    area.parentElement?.style.setProperty("--rows", String(Math.max(rows, 2)));
  };
  const show = () => {
    setText(area, codeOf(key));
    fit();
  };
  const keep = () => {
    draft.set(area.value === area.defaultValue ? undefined : area.value);
    fit();
  };
  draft.watch(show);
  area.addEventListener("input", keep);

  const run = (check: string | null) =>
    widget.run(async () => {
      const args = { code: area.value, earlier: after.map(codeOf), check };
      const result = await python.call<Result>("darsgah.inpage.cells:run", args, pack);
      if (result.passed) markDone(key);
      if (check !== null) widget.root.dataset.passed = String(result.passed);
      return view(result);
    });
  widget.on("run", () => run(null));
  widget.on("check", () => run(check));
  widget.on("reset", () => {
    if (area.value !== area.defaultValue && !confirm(plain("exercise.confirm_reset"))) return;
    // Clearing hides Stop, which would leave an endless loop running out of reach.
    if (widget.root.dataset.state === "busy") python.stop();
    delete widget.root.dataset.passed;
    draft.set(undefined);
    show();
    widget.clear();
  });
}

defineWidget("cell", mount);
defineWidget("exercise", mount);
