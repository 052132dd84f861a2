"""Serve site/, and rebuild it when a source changes."""

import multiprocessing
import signal
import sys
import threading
import time
import traceback
from multiprocessing.pool import Pool
from pathlib import Path
from queue import Empty, SimpleQueue

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer
from watchdog.observers.api import ObservedWatch

from darsgah.cli import main
from darsgah.project import Project
from darsgah.site_server import SiteServer
from darsgah.steps.cache import NOT_SOURCE

SECONDS_TO_SETTLE = 0.05


class Changes(FileSystemEventHandler):
    def __init__(self, root: Path) -> None:
        self.paths: SimpleQueue[Path] = SimpleQueue()
        self.root = root
        self.observer = Observer()
        self.observer.schedule(self, str(root))
        self.watches: dict[Path, ObservedWatch] = {}
        for folder in root.iterdir():
            self.watch(folder)
        self.observer.start()

    def watch(self, folder: Path) -> bool:
        """The root is not watched recursively, since it may hold a virtual environment."""
        if not folder.is_dir() or folder.name.startswith(".") or folder.name in {"site", *NOT_SOURCE}:
            return False
        if folder in self.watches:
            # That watch ended with the folder that had this name before.
            self.observer.unschedule(self.watches[folder])
        self.watches[folder] = self.observer.schedule(self, str(folder), recursive=True)
        return True

    def on_any_event(self, event: FileSystemEvent) -> None:
        # Many editors save by renaming a temporary file.
        path = Path(str(event.dest_path or event.src_path))
        edits = event.event_type in ("created", "modified", "moved", "deleted")
        appeared = event.is_directory and event.event_type in ("created", "moved")
        if appeared and path.parent == self.root and self.watch(path):
            self.paths.put(path)
        if edits and not event.is_directory and not NOT_SOURCE.intersection(path.parts[-2:]):
            self.paths.put(path)

    def next(self) -> set[Path]:
        # A wait with no timeout cannot be interrupted on Windows.
        while self.paths.empty():
            time.sleep(SECONDS_TO_SETTLE / 2)
        changed = set()
        try:
            while True:
                changed.add(self.paths.get(timeout=SECONDS_TO_SETTLE))
        except Empty:
            return changed


def new_builder() -> Pool:
    return multiprocessing.get_context("spawn").Pool(1, signal.signal, (signal.SIGINT, signal.SIG_IGN))


def serve(project: Project, port: int) -> None:
    server = SiteServer(project.site, port)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    changes = Changes(project.root)
    # An orderly exit also ends the builder.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    builder = new_builder()
    while True:
        try:
            if builder.apply(main, [["build", str(project.root)]]) == 0:
                server.built()
        except Exception:
            traceback.print_exc()
        print(f"Serving http://127.0.0.1:{server.server_port}/ and watching for changes. Ctrl+C stops.")
        # A builder keeps the macros, wheel and catalogues that it has loaded, so only docs/ may change.
        if not all(path.is_relative_to(project.docs) for path in changes.next()):
            builder.terminate()
            builder = new_builder()
