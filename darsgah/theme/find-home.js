// The 404 page is shown at any depth under any sub-path, so it looks for the site's root.
(async () => {
  const folders = location.pathname.split("/").slice(0, -1).slice(0, 12);
  for (; folders.length; folders.pop()) {
    const folder = `${location.origin}${folders.join("/")}/`;
    if ((await fetch(`${folder}manifest.webmanifest`)).ok) {
      for (const link of document.links) link.href = folder;
      return;
    }
  }
})();
