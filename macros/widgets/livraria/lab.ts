/** A lab whose markup the build drew. The reader's moves go to Python, and its answer fills the slots. */

import { callout, defineWidget, type Field, html, nothing, python, render, type Tone, t } from "darsgah";

type Fields = Record<string, string>;
type Move = { do: string; fields: Fields };
type Said = { code: string; tone: Tone; values: Record<string, unknown> };

interface LabView {
  slots: Record<string, Said>;
  allowed: string[];
  filled: Fields;
  log: Said[][];
}

defineWidget<{ target: string; name: string; examples: Record<string, Move[]> }>("lab", (widget) => {
  const { target, name, examples } = widget.config;
  const all = <Found extends HTMLElement>(selector: string) => [
    ...widget.root.querySelectorAll<Found>(selector),
  ];
  const variant = () => widget.find<HTMLInputElement>("input:checked").value;
  const word = ({ code, values }: Said) => t(`${name}.${code}`, values);
  const typed = () =>
    Object.fromEntries(all<Field>(".bench [name]").map((field) => [field.name, field.value]));
  const fill = (fields: Fields) => {
    for (const [key, value] of Object.entries(fields)) widget.field(key).value = value;
  };
  let moves: Move[] = [];
  let answered: Move[] = [];

  function draw({ slots, allowed, log }: LabView): unknown {
    for (const [key, said] of Object.entries(slots)) {
      const slot = widget.find(`[data-shows="${key}"]`);
      const fresh = document.createElement("span");
      render(word(said), fresh);
      slot.replaceChildren(fresh);
      slot.dataset.tone = said.tone;
    }
    for (const button of all("[data-move]"))
      button.ariaDisabled = `${!allowed.includes(button.dataset.move ?? "")}`;
    const earlier = log
      .slice(0, -1)
      .map((entry) => html`<li>${entry.map((said) => html`${word(said)} `)}</li>`);
    return html`<div data-latest>${log.at(-1)?.map((said) => callout(said.tone, word(said)))}</div>
      ${earlier.length ? html`<details open aria-live="off"><summary>${t("lab.history")}</summary><ol>${earlier}</ol></details>` : nothing}`;
  }

  function play(next: Move[], keepTyping = false): Promise<void> {
    return widget.run(async () => {
      moves = next;
      try {
        const view = await python.call<LabView>(target, { variant: variant(), moves });
        answered = next;
        if (!keepTyping) fill(view.filled);
        return draw(view);
      } catch (error) {
        // A move that was stopped must not ride along with the next one.
        moves = moves.filter((move) => answered.includes(move));
        throw error;
      }
    });
  }

  widget.on(
    "move",
    ({ ariaDisabled, dataset }) =>
      ariaDisabled !== "true" && play([...moves, { do: dataset.move ?? "", fields: typed() }]),
  );
  widget.on("reset", () => play([]));
  widget.on("run", () => {
    const example = examples[variant()] ?? [];
    fill(example[0]?.fields ?? {});
    return play(example);
  });
  widget.find("fieldset").addEventListener("change", () => {
    for (const hint of all("[data-try]")) hint.hidden = hint.dataset.try !== variant();
    play([], true);
  });
});
