/** Runs before the first paint: the colour scheme, and clicks that come before the page's script. */

import { storagePrefix } from "../site";

const page = document.documentElement;
page.classList.add("js");

const SCHEME = `${storagePrefix}scheme`;
try {
  page.dataset.scheme = localStorage.getItem(SCHEME) ?? "";
} catch {
  // Storage is forbidden: the system's scheme stands.
}

function switchScheme(): void {
  const systemScheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  page.dataset.scheme = (page.dataset.scheme || systemScheme) === "dark" ? "light" : "dark";
  try {
    localStorage.setItem(SCHEME, page.dataset.scheme);
  } catch {
    // The choice lasts for this page.
  }
}

let started = false;
const early = new Set<HTMLElement>();
addEventListener("click", ({ target }) => {
  const button = (target as Element).closest<HTMLElement>("button");
  if (button?.id === "scheme") switchScheme();
  else if (button?.dataset.action && !started) early.add(button);
});
addEventListener("darsgah-started", () => {
  started = true;
  for (const button of early) button.click();
});
