/** The reader's progress, and all their work as one file. */

import { callout, defineWidget, fromBase64, number, pickFiles, plain, render, Saved, t } from "darsgah";
import { allWork, eraseWork, exportWork, onAnyWorkChange, readWork } from "../saved";

type Work = Record<string, unknown>;

function adopt(work: Work): unknown {
  const own = allWork();
  const replaced = Object.keys(own).filter(
    (key) => Object.hasOwn(work, key) && JSON.stringify(own[key]) !== JSON.stringify(work[key]),
  );
  if (replaced.length && !confirm(plain("saved.confirm_replace", { count: number(replaced.length) }))) return;
  const refused = Object.entries(work).filter(([key, value]) => !new Saved(key).set(value));
  if (refused.length) return callout("warn", t("saved.partly_stored", { count: number(refused.length) }));
  return callout("good", t("saved.imported", { count: number(Object.keys(work).length) }));
}

defineWidget("saved-work", (widget) => {
  const tasks = [...widget.root.querySelectorAll<HTMLElement>("[data-task]")];
  const draw = () => {
    const done = tasks.filter((task) => new Saved(`done/${task.dataset.task}`).get());
    for (const task of tasks) {
      task.firstElementChild?.setAttribute("data-tone", done.includes(task) ? "good" : "plain");
      task.lastElementChild?.replaceChildren(done.includes(task) ? plain("saved.done") : "");
    }
    render(
      t("saved.count", { done: number(done.length), total: number(tasks.length) }),
      widget.find("[data-count]"),
    );
  };
  if (tasks.length) {
    onAnyWorkChange(draw);
    draw();
  }

  widget.on("export", exportWork);
  widget.on("import", async () => {
    const [file] = await pickFiles(".json");
    if (!file) return;
    await widget.run(async () => {
      const read = readWork(fromBase64(file.base64));
      return "work" in read ? adopt(read.work) : callout("bad", t(read.problem));
    });
  });
  widget.on("reset", () => {
    if (!confirm(plain("saved.confirm_reset"))) return;
    eraseWork();
    widget.show(callout("plain", t("saved.erased")));
  });
});
