/** Mark the section being read in the page's contents. */

export function followContents(): void {
  const contents = document.getElementById("contents");
  if (!contents) return;
  contents.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a") && contents.matches(":popover-open")) contents.hidePopover();
  });
  const links = new Map([...contents.querySelectorAll("a")].map((link) => [link.getAttribute("href"), link]));
  const observer = new IntersectionObserver(
    (entries) => {
      const link = links.get(`#${entries.find((entry) => entry.isIntersecting)?.target.id}`);
      if (!link) return;
      contents.querySelector("[aria-current]")?.removeAttribute("aria-current");
      link.ariaCurrent = "location";
    },
    { rootMargin: "0px 0px -70% 0px" },
  );
  for (const heading of document.querySelectorAll("main :is(h2, h3)[id]")) observer.observe(heading);
}
