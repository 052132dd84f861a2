"""The `darsgah` command."""

import argparse
import io
import sys
from pathlib import Path

from darsgah.errors import BuildError


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="darsgah", description="Build a site of interactive lessons.")
    commands = root.add_subparsers(dest="command", required=True)
    new = commands.add_parser("new", help="start a site with a sample lesson")
    new.add_argument("folder", type=Path)
    new.add_argument("--lang", choices=("en", "fa", "pt"), default="en")
    check = commands.add_parser("check", help="run every block and check every link, leaving site/ as it is")
    build = commands.add_parser("build", help="write site/")
    serve = commands.add_parser("serve", help="build, serve on loopback and rebuild on change")
    serve.add_argument("--port", type=int, default=8000)
    for command in (check, build, serve):
        command.add_argument("folder", nargs="?", type=Path, default=Path(), help="holds mkdocs.yml")
    return root


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    options = parser().parse_args(arguments)
    try:
        run(options)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f"{error.filename or 'darsgah'}: {error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def run(options: argparse.Namespace) -> None:
    # Imported late, so that --help answers at once.
    from darsgah.build import build_site, site_files
    from darsgah.new_site import new_site
    from darsgah.project import Project
    from darsgah.serve import serve

    match options.command:
        case "new":
            new_site(options.folder, options.lang)
            print(f'Made a site. To see it, run: darsgah serve "{options.folder}"')
        case "check":
            site_files(Project.load(options.folder))
            print("No problems.")
        case "build":
            build_site(Project.load(options.folder))
        case "serve":
            serve(Project.load(options.folder), options.port)
