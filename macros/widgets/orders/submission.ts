/** Make a template, fill it, and run the public check. */

import { callout, defineWidget, html, message, setText, t } from "darsgah";
import { type Coded, orders } from "./api";

defineWidget("submission", (widget) => {
  const { fixture } = widget.root.dataset;
  const text = widget.field("submission");
  widget.on("template", () =>
    widget.run(async () => {
      const template = await orders("template", { fixture });
      if (!text.value.trim()) setText(text, JSON.stringify(template, null, 2));
    }),
  );
  widget.on("check", () =>
    widget.run(async () => {
      const args = { fixture, submission: text.value };
      const { status, problems } = await orders<{ status: string; problems: (Coded & { field: string })[] }>(
        "check",
        args,
      );
      const items = problems.map(
        (problem) => html`<li><code>${problem.field}</code>: ${message(problem)}</li>`,
      );
      return problems.length
        ? callout("bad", html`<p>${t("submission.failed")}</p><ul>${items}</ul>`)
        : callout("good", html`<p><code>${status}</code></p><p>${t("submission.passed")}</p>`);
    }),
  );
});
