/** A free answer, saved as it is typed. */

import { defineWidget, Saved, setText } from "darsgah";

defineWidget<{ key: string }>("answer", (widget) => {
  const area = widget.field("answer");
  const saved = new Saved<string>(`written/${widget.config.key}`);
  const keep = () => saved.set(area.value || undefined);
  saved.watch((text) => setText(area, typeof text === "string" ? text : ""));
  area.addEventListener("input", keep);
});
