/** The search dialog. Its index loads when it is first opened. */

import { html, nothing, render } from "lit-html";
import { edition, loadScript, root } from "../site";
import { number, t } from "../strings";
import { wordPatterns } from "./spelling";

interface Section {
  url: string;
  lang: string;
  dir: string;
  page: string;
  title: string;
  text: string;
}

declare const darsgahSearch: Section[];

const MAX_SHOWN = 40;
const CONTEXT = 70;

function find(patterns: RegExp[]): Section[] {
  const inTitle = (section: Section) => patterns.filter((word) => word.test(section.title)).length;
  const here = (section: Section) => Number(document.documentElement.lang.startsWith(section.lang));
  return darsgahSearch
    .filter(({ title, text }) => patterns.every((word) => word.test(title) || word.test(text)))
    .map((section) => ({ section, rank: inTitle(section) * 2 + here(section) }))
    .sort((one, other) => other.rank - one.rank)
    .map(({ section }) => section);
}

/** The index is bare text, so Latin words are kept in their order here. */
function words(text: string, dir: string): unknown[] {
  const pieces = text.normalize().split(/([\w/.[-][!-~]*[\w#+)\]}/](?: [!-~]*[\w#+)\]}/])*)/);
  return pieces.map((piece, index) =>
    index % 2 && dir === "rtl" ? html`<bdi dir="ltr">${piece}</bdi>` : piece,
  );
}

function excerpt({ text, dir }: Section, patterns: RegExp[]): unknown {
  const hit = patterns.map((word) => word.exec(text)).find(Boolean);
  const wordStart = (index: number) => text.lastIndexOf(" ", index) + 1;
  const wordEnd = (index: number) => `${text} `.indexOf(" ", Math.min(index, text.length));
  if (!hit) return words(text.slice(0, wordEnd(CONTEXT * 2)), dir);
  const [start, end] = [wordStart(hit.index), wordEnd(hit.index + hit[0].length)];
  const part = (from: number, to: number) => words(text.slice(from, to), dir);
  return html`… ${part(wordStart(start - CONTEXT), start)}<mark>${part(start, end)}</mark>${part(end, wordEnd(end + CONTEXT))} …`;
}

function results(query: string): unknown {
  const patterns = wordPatterns(query);
  if (!patterns.length) return nothing;
  const found = find(patterns);
  const item = (section: Section) => html`<li lang=${section.lang} dir=${section.dir}>
    <a href=${new URL(section.url, root).href}><strong>${words(section.title, section.dir)}</strong>
    <small>${words(section.page, section.dir)}</small><span>${excerpt(section, patterns)}</span></a></li>`;
  return html`<p role="status">${t("search.count", { count: number(found.length) })}</p>
    <ol>${found.slice(0, MAX_SHOWN).map(item)}</ol>`;
}

export function setUpSearch(): void {
  const dialog = document.getElementById("darsgah-search") as HTMLDialogElement;
  const query = dialog.querySelector("input") as HTMLInputElement;
  const place = dialog.querySelector("[data-results]") as HTMLElement;
  let index: Promise<void> | undefined;
  const search = async () => {
    try {
      index ??= loadScript(new URL(`assets/search.${edition}.js`, root).href);
      await index;
      render(results(query.value), place);
    } catch {
      index = undefined;
      render(html`<p role="status">${t("search.failed")}</p>`, place);
    }
  };
  document.getElementById("darsgah-open-search")?.addEventListener("click", () => {
    dialog.showModal();
    query.select();
    search();
  });
  query.oninput = search;
  query.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    place.querySelector("a")?.click();
  };
  dialog.onclick = ({ target }) => {
    if (target === dialog || (target as Element).closest("a, button")) dialog.close();
  };
}
