/** A free answer, saved as it is typed. */

import { defineWidget, Saved, setText } from "darsgah";

defineWidget<{ key: string }>("answer", (widget) => {
  const area = widget.field("answer");
  const saved = new Saved<string>(`written/${widget.config.key}`);
  const keep = () => saved.set(area.value || undefined);
  // On a slow link the reader may have typed before this script came.
  if (area.value) saved.set([saved.get(), area.value].filter(Boolean).join("\n"));
  saved.watch((text) => setText(area, typeof text === "string" ? text : ""));
  area.addEventListener("input", keep);
});
