"""Serve site/ on loopback, and rebuild it when a source changes."""

import subprocess
import sys
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer

from darsgah.errors import BuildError
from darsgah.project import Project
from darsgah.steps.cache import NOT_SOURCE

# Windows takes these from its registry, where they are often wrong.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".xz": "application/x-xz",
}


class SiteHandler(SimpleHTTPRequestHandler):
    extensions_map = MEDIA_TYPES

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for the build's messages."""


class Changes(FileSystemEventHandler):
    def __init__(self) -> None:
        self.seen = threading.Event()

    def on_any_event(self, event: FileSystemEvent) -> None:
        path = Path(str(event.src_path))
        edits = event.event_type in ("created", "modified", "moved", "deleted")
        if edits and not event.is_directory and not NOT_SOURCE.intersection(path.parts[-2:]):
            self.seen.set()


def site_server(folder: Path, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(SiteHandler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise BuildError(f"Port {port} cannot be used ({error}). Choose another with --port.") from error


def serve(project: Project, port: int) -> None:
    server = site_server(project.site, port)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    changes = Changes()
    observer = Observer()
    observer.schedule(changes, str(project.root))
    for folder in project.root.iterdir():
        if folder.is_dir() and not folder.name.startswith(".") and folder.name not in {"site", *NOT_SOURCE}:
            observer.schedule(changes, str(folder), recursive=True)
    observer.start()
    while True:
        changes.seen.clear()
        # A fresh process imports the site's macros and wheel as they are now.
        subprocess.call([sys.executable, "-m", "darsgah", "build", str(project.root)])
        print(f"Serving http://127.0.0.1:{server.server_port}/ and watching for changes. Ctrl+C stops.")
        # A wait with no timeout cannot be interrupted on Windows.
        while not changes.seen.wait(0.5):
            pass
        time.sleep(0.2)
