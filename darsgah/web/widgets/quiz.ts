/** A multiple-choice question. The build marked the right choices. */

import { callout, defineWidget, html, markDone, nothing, Saved, t } from "darsgah";

defineWidget<{ key: string }>("quiz", (widget) => {
  const { key } = widget.config;
  const inputs = [...widget.root.querySelectorAll("input")];
  const chosen = () => inputs.filter((input) => input.checked);
  const isRight = (input: HTMLInputElement) => "right" in input.dataset;
  // By text, so that a saved choice outlives a reordering.
  const saved = new Saved<string[]>(`quiz/${key}`);
  const keep = () => saved.set(chosen().map((input) => input.value));
  // On a slow link the reader may have chosen before this script came.
  if (chosen().length) keep();
  saved.watch((texts) => {
    for (const input of inputs) input.checked = Array.isArray(texts) && texts.includes(input.value);
  });
  widget.root.addEventListener("change", () => {
    keep();
    delete widget.root.dataset.passed;
    widget.clear();
  });

  const feedback = (input: HTMLInputElement) => {
    const [text, why] = [input.nextElementSibling, input.parentElement?.nextElementSibling];
    const copy = (source?: Element | null) =>
      [...(source?.childNodes ?? [])].map((node) => node.cloneNode(true));
    return why?.textContent.trim() ? html`<p class="subtitle">${copy(text)}</p>${copy(why)}` : nothing;
  };
  widget.on("check", () =>
    widget.run(async () => {
      if (!chosen().length) return callout("plain", t("exercise.choose"));
      const passed = inputs.every((input) => input.checked === isRight(input));
      if (passed) markDone(key);
      widget.root.dataset.passed = String(passed);
      const verdict = passed
        ? t("exercise.passed")
        : chosen().every(isRight)
          ? t("exercise.more")
          : t("exercise.not_yet");
      return callout(
        passed ? "good" : "warn",
        html`<p><strong>${verdict}</strong></p>${chosen().map(feedback)}`,
      );
    }),
  );
});
