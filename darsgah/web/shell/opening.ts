/**
 * A long lesson opens with only its first screen laid out (see head.ts). The rest follows in idle
 * moments, so that the page never freezes and no estimated height stays to make it jump later.
 */

const BLOCKS_PER_SLICE = 6;
const WAIT_MS = 1500;
const page = document.documentElement;

function finish(): void {
  page.classList.remove("opening");
}

export async function layOutTheRest(): Promise<void> {
  // A jump to an anchor needs the true heights above it.
  addEventListener("click", ({ target }) => (target as Element).closest("a[href*='#']") && finish(), true);
  addEventListener("beforeprint", finish);
  // Python is starting now, and needs the processor more.
  await new Promise((resume) => setTimeout(resume, WAIT_MS));
  for (const [index, block] of [...document.querySelectorAll("main > *")].entries()) {
    if (!page.classList.contains("opening")) return;
    block.classList.add("laid-out");
    if (index % BLOCKS_PER_SLICE === 0) await new Promise(requestAnimationFrame);
  }
  finish();
}
