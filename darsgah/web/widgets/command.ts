/** A block of commands, run on the page's copy of the learner's folder. */

import {
  badge,
  callout,
  defineWidget,
  download,
  fromBase64,
  html,
  nothing,
  pickFiles,
  plain,
  python,
  render,
  Saved,
  t,
  textBlock,
} from "darsgah";

type Files = Record<string, string>;

interface Run {
  command: string;
  output: string;
  cut: boolean;
  exit: number;
}

function isFile([name, content]: [string, unknown]): boolean {
  const staysInside = name.split("/").every((part) => !["", ".", ".."].includes(part));
  return (
    staysInside &&
    typeof content === "string" &&
    content.length % 4 === 0 &&
    /^[A-Za-z0-9+/]*={0,2}$/.test(content)
  );
}

/** Imported work may hold anything under this key. */
function filesIn(value: unknown): Files {
  return Object.fromEntries(Object.entries(value instanceof Object ? value : {}).filter(isFile)) as Files;
}

function runView(run: Run): unknown {
  return html`<div data-run>${textBlock(`> ${run.command}\n${run.output.trimEnd()}`)}
    ${run.cut ? callout("warn", t("widget.output_cut")) : nothing}
    <p>${badge(run.exit ? "warn" : "good", t("command.exit", { status: run.exit }))}</p></div>`;
}

function filesView(files: Files): unknown {
  const row = (name: string) => html`<li data-file=${name}><code>${name}</code>
    <button type="button" data-action="download" data-name=${name}>${t("widget.download")}</button>
    <button type="button" data-action="remove" data-name=${name}>${t("widget.remove")}</button></li>`;
  const names = Object.keys(files);
  return html`${names.length ? html`<p class="muted">${t("command.files")}</p><ul class="rows">${names.map(row)}</ul>` : nothing}
    <button type="button" data-action="add">${t("command.add")}</button>`;
}

defineWidget<{ pack: string; commands: string[] }>("command", (widget) => {
  const { pack, commands } = widget.config;
  const folder = new Saved<Files>(`folder/${pack}`);
  const kept = () => filesIn(folder.get());
  let showsFiles = false;
  const draw = () => {
    // Imported work may bring a script of its own. The reader must see it before pressing Run.
    showsFiles ||= Object.keys(kept()).some((name) => /\.(py|pyc|zip)$/i.test(name));
    if (showsFiles) render(filesView(kept()), widget.find("[data-files]"));
  };
  const keep = (files: Files) => {
    folder.set(Object.keys(files).length ? files : undefined);
    draw();
  };
  folder.watch(draw);

  widget.on("run", () =>
    widget.run(async () => {
      await python.start();
      const before = kept();
      // A file that breaks the run must be there to remove.
      showsFiles = true;
      draw();
      const args = { commands, files: before };
      const { runs, files } = await python.call<{ runs: Run[]; files: Files }>(
        "darsgah.inpage.commands:run",
        args,
        pack,
      );
      // Only this run's changes are applied: another block or tab may have written meanwhile.
      const untouched = Object.entries(kept()).filter(
        ([name]) => Object.hasOwn(files, name) || !Object.hasOwn(before, name),
      );
      const written = Object.entries(files).filter(([name, content]) => before[name] !== content);
      keep(Object.fromEntries([...untouched, ...written]));
      return runs.map(runView);
    }),
  );
  widget.on("download", ({ dataset: { name = "" } }) => download(name, fromBase64(kept()[name] ?? "")));
  widget.on("remove", ({ dataset: { name = "" } }) => {
    if (!confirm(plain("command.confirm_remove", { name }))) return;
    const { [name]: _, ...rest } = kept();
    keep(rest);
  });
  widget.on("add", async () => {
    const added = await pickFiles("", true);
    const own = kept();
    const names = added
      .filter(({ name, base64 }) => Object.hasOwn(own, name) && own[name] !== base64)
      .map(({ name }) => name);
    if (names.length && !confirm(plain("saved.confirm_replace_files", { names }))) return;
    keep({ ...own, ...Object.fromEntries(added.map(({ name, base64 }) => [name, base64])) });
  });
});
