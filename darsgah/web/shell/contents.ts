/** Mark the section being read in the page's contents. */

export function followContents(): void {
  const contents = document.getElementById("darsgah-contents");
  if (!contents) return;
  contents.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a") && contents.matches(":popover-open")) contents.hidePopover();
  });
  const links = new Map([...contents.querySelectorAll("a")].map((link) => [link.getAttribute("href"), link]));
  const headings = [...document.querySelectorAll("main :is(h2, h3)[id]")];
  const mark = () => {
    const passed = headings.filter((heading) => heading.getBoundingClientRect().top < innerHeight * 0.3);
    contents.querySelector("[aria-current]")?.removeAttribute("aria-current");
    links.get(`#${passed.at(-1)?.id}`)?.setAttribute("aria-current", "location");
  };
  // The area reaches far above the window, so that a jump past a heading also counts as crossing it.
  const observer = new IntersectionObserver(mark, { rootMargin: "1000000px 0px -70% 0px" });
  for (const heading of headings) observer.observe(heading);
}
