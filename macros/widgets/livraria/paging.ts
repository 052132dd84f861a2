/** Offset against keyset: a bar for the rows that each page reads, and the ids seen across a deletion. */

import { callout, defineWidget, html, number, python, t } from "darsgah";

const WAYS = ["offset", "keyset"] as const;
type Way = (typeof WAYS)[number];

interface Comparison {
  costs: Record<Way | "page", number>[];
  walks: Record<Way, { pages: number[][]; skipped: number[] }>;
}

function view({ costs, walks }: Comparison): unknown {
  const most = Math.max(...costs.map(({ offset }) => offset));
  const bar = (way: Way, rows: number) =>
    html`<dd data-way=${way}><span>${t(`paging.${way}`)}</span><i style="--share: ${rows / most}"></i><b>${number(rows)}</b></dd>`;
  const walk = (way: Way) => {
    const { pages, skipped } = walks[way];
    return html`<div data-walk=${way}><strong>${t(`paging.${way}`)}</strong>
      ${pages.map((ids, index) => html`<div>${t("paging.page", { number: index + 1 })}: <code>${ids.join(" ")}</code></div>`)}
      ${skipped.length ? callout("bad", t("paging.skipped", { ids: skipped })) : callout("good", t("paging.whole"))}</div>`;
  };
  return html`<p class="subtitle">${t("paging.costs")}</p>
    <dl class="paging-bars">${costs.map((cost) => html`<dt>${t("paging.page", { number: number(cost.page) })}</dt>${WAYS.map((way) => bar(way, cost[way]))}`)}</dl>
    <p class="muted">${t("paging.extra_row")}</p>
    <p class="subtitle">${t("paging.walks")}</p><div class="columns">${WAYS.map(walk)}</div>`;
}

defineWidget("paging", (widget) => {
  const chosen = (name: string) => Number(widget.field(name).value) || null;
  const compare = () =>
    widget.run(async () => {
      const choices = { products: chosen("products"), deleted: chosen("deleted") };
      return view(await python.call("apilab.api.livraria_labs:compare_paging", choices));
    });
  widget.on("run", compare);
  widget.root.addEventListener("change", compare);
});
