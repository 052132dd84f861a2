"""Serve site/, and rebuild it when a source changes."""

import subprocess
import sys
import threading
import time
from pathlib import Path

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer

from darsgah.project import Project
from darsgah.site_server import SiteServer
from darsgah.steps.cache import NOT_SOURCE

# A fresh process imports the site's macros and wheel as they are now. It loads Darsgah ahead of
# time, and builds once it is given a line.
STANDBY = """
import sys, darsgah.build, darsgah.cli, darsgah.macros, mkdocs_macros.plugin, pymdownx.superfences
sys.exit(sys.stdin.readline() and darsgah.cli.main(["build", sys.argv[1]]) or 0)
"""
SECONDS_TO_SETTLE = 0.05


class Changes(FileSystemEventHandler):
    def __init__(self) -> None:
        self.seen = threading.Event()

    def on_any_event(self, event: FileSystemEvent) -> None:
        path = Path(str(event.src_path))
        edits = event.event_type in ("created", "modified", "moved", "deleted")
        if edits and not event.is_directory and not NOT_SOURCE.intersection(path.parts[-2:]):
            self.seen.set()


def watch(root: Path) -> threading.Event:
    changes = Changes()
    observer = Observer()
    observer.schedule(changes, str(root))
    for folder in root.iterdir():
        if folder.is_dir() and not folder.name.startswith(".") and folder.name not in {"site", *NOT_SOURCE}:
            observer.schedule(changes, str(folder), recursive=True)
    observer.start()
    return changes.seen


def serve(project: Project, port: int) -> None:
    server = SiteServer(project.site, port)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    changed = watch(project.root)
    changed.set()
    while True:
        with subprocess.Popen(
            [sys.executable, "-c", STANDBY, project.root], stdin=subprocess.PIPE
        ) as builder:
            # A wait with no timeout cannot be interrupted on Windows.
            while not changed.wait(0.5):
                pass
            time.sleep(SECONDS_TO_SETTLE)
            changed.clear()
            builder.communicate(b"\n")
        if builder.returncode == 0:
            server.built()
        print(f"Serving http://127.0.0.1:{server.server_port}/ and watching for changes. Ctrl+C stops.")
