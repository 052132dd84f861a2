/** A fixture as a searchable tree. Only the rows of open branches are drawn. */

import { defineWidget, nothing, number, render, repeat, t, type Widget } from "darsgah";
import { chosenView, rowView } from "./explorer-view";
import { type FixtureNode, fixtureNodes, isBranch, lineage } from "./fixture-nodes";

const MAX_MATCHES = 60;

function searchable(text: string): string {
  // Persian and Arabic digits both keep their value in the low four bits.
  return text
    .replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\p{Cf}/gu, "")
    .toLowerCase();
}

/** Each word is in the node or above it, and one at least is in the node itself. */
function isMatch(node: FixtureNode, words: string[]): boolean {
  const own = `${node.name} ${node.label} ${isBranch(node.value) ? "" : node.value}`.toLowerCase();
  const pointer = node.pointer.toLowerCase();
  if (!words.some((word) => own.includes(word) || word === pointer)) return false;
  const context = [own, pointer, ...lineage(node).map(({ label }) => label.toLowerCase())].join(" ");
  return words.every((word) => context.includes(word));
}

export class Explorer {
  private nodes = new Map<string, FixtureNode>();
  private holdingChanges = new Set<FixtureNode>();
  private open = new Set<FixtureNode>();
  /** While filtering: the matches, and the branches that lead to them. */
  private filtered?: { matches: Set<FixtureNode>; paths: Set<FixtureNode> };
  private chosen?: FixtureNode;
  private readonly tree: HTMLElement;
  private readonly search: HTMLInputElement;
  private readonly onlyChanges: HTMLInputElement;

  constructor(
    private readonly widget: Widget,
    private readonly cite?: (pointer: string) => void,
  ) {
    this.tree = widget.find(".tree");
    this.search = widget.field("search");
    this.onlyChanges = widget.field("only_changes");
    this.search.oninput = this.onlyChanges.oninput = () => this.filter();
    this.tree.onkeydown = (event) => this.press(event);
    this.tree.onclick = ({ target }) => {
      const row = (target as Element).closest<HTMLElement>("[data-pointer]");
      const node = row && this.nodes.get(row.dataset.pointer ?? "");
      if (!node) return;
      this.toggle(node);
      this.choose(node);
    };
    widget.on("cite", () => (this.chosen ? cite?.(this.chosen.pointer) : this.focus()));
  }

  load(fixture: string): void {
    this.nodes = fixtureNodes(fixture);
    this.holdingChanges = new Set(this.changed().flatMap(lineage));
    this.filter();
  }

  has(pointer: string): boolean {
    return this.nodes.has(pointer);
  }

  /** Open the way to a node and go there. */
  reveal(pointer: string, isExact = true): void {
    this.search.value = "";
    this.onlyChanges.checked = false;
    this.filter();
    const path = lineage(this.nodes.get(pointer));
    this.open = new Set(path);
    this.focus();
    this.choose(path[0]);
    if (!isExact) this.say(t("explorer.nearest"));
  }

  focus(): void {
    this.tree.focus({ preventScroll: true });
    this.tree.scrollIntoView({ block: "center", behavior: "instant" });
  }

  private changed(): FixtureNode[] {
    return [...this.nodes.values()].filter((node) => node.change || node.removed.length);
  }

  private say(content: unknown): void {
    render(content, this.widget.find("[data-found]"));
  }

  private filter(): void {
    const words = searchable(this.search.value).split(/\s+/).filter(Boolean);
    this.filtered = this.chosen = undefined;
    this.open = new Set();
    this.say(nothing);
    if (words.length || this.onlyChanges.checked) {
      const candidates = this.onlyChanges.checked ? this.changed() : [...this.nodes.values()];
      const found = candidates.filter((node) => !words.length || isMatch(node, words));
      const shown = found.slice(0, MAX_MATCHES);
      this.open = new Set(shown.flatMap((node) => lineage(node.parent)));
      this.filtered = { matches: new Set(shown), paths: new Set(shown.flatMap(lineage)) };
      const wording = found.length > MAX_MATCHES ? "found_many" : found.length ? "found" : "found_none";
      this.say(t(`explorer.${wording}`, { count: number(found.length), shown: number(shown.length) }));
    }
    this.draw();
  }

  private rows(parent = this.nodes.get(""), isInMatch = false): FixtureNode[] {
    return (parent?.children ?? []).flatMap((node) => {
      if (this.filtered && !isInMatch && !this.filtered.paths.has(node)) return [];
      return this.open.has(node)
        ? [node, ...this.rows(node, isInMatch || this.filtered?.matches.has(node))]
        : [node];
    });
  }

  private toggle(node: FixtureNode): void {
    if (!this.open.delete(node)) this.open.add(node);
  }

  private choose(node?: FixtureNode): void {
    this.chosen = node;
    this.draw();
    this.tree
      .querySelector('[aria-selected="true"]')
      ?.scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  private press(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const rows = this.rows();
    const node = this.chosen;
    const index = node ? rows.indexOf(node) : -1;
    const canOpen = node?.children.length && !this.open.has(node);
    const canClose = node?.children.length && this.open.has(node);
    const flip = () => {
      if (node) this.toggle(node);
      return node;
    };
    const moves: Record<string, () => FixtureNode | undefined> = {
      ArrowDown: () => rows[index + 1],
      ArrowUp: () => rows[index - 1],
      Home: () => rows[0],
      End: () => rows.at(-1),
      ArrowRight: () => (canOpen ? flip() : canClose ? rows[index + 1] : node),
      ArrowLeft: () => (canClose ? flip() : lineage(node)[1]),
      " ": flip,
      Enter: flip,
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    if (event.key === "Enter" && node && this.cite) this.cite(node.pointer);
    else this.choose(move() ?? node ?? rows[0]);
  }

  private draw(): void {
    const idOf = (node: FixtureNode) => this.tree.id + encodeURI(node.pointer);
    const row = (node: FixtureNode) =>
      rowView(node, {
        id: idOf(node),
        isOpen: this.open.has(node),
        isChosen: node === this.chosen,
        holdsChange: this.holdingChanges.has(node),
      });
    render(repeat(this.rows(), idOf, row), this.tree);
    render(chosenView(this.chosen), this.widget.find("[data-chosen]"));
    if (this.chosen) this.tree.setAttribute("aria-activedescendant", idOf(this.chosen));
    else this.tree.removeAttribute("aria-activedescendant");
  }
}

defineWidget("explorer", (widget) => new Explorer(widget).load(widget.root.dataset.fixture ?? ""));
