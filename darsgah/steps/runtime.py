"""The three downloads that start Python: the interpreter, the site's image, and the full library."""

import json

from darsgah.steps.archives import stored, unzipped, xz
from darsgah.steps.bytecode import compiled_library, source_library
from darsgah.steps.cache import cached, digest
from darsgah.steps.tools import node_modules


def interpreter() -> bytes:
    return compressed((node_modules() / "pyodide" / "pyodide.asm.wasm").read_bytes())


def full_library() -> bytes:
    return compressed(stored(unzipped(source_library())))


def image(files: dict[str, bytes], modules: set[str]) -> bytes:
    """The page's file system, with only the standard modules that the rehearsal loaded.

    One line of JSON gives each path with its size; the files' bytes follow in that order.
    """
    library = unzipped(compiled_library().read_bytes())
    kept = {path: data for path, data in library.items() if module_name(path) in modules}
    left_out = sorted(module_name(path) for path in library.keys() - kept.keys() if path.endswith(".pyc"))
    files = {
        "library.zip": stored(kept),
        "left-out.txt": " ".join(left_out).encode(),
        **files,
    }
    index = json.dumps([[path, len(data)] for path, data in files.items()])
    return compressed(b"".join([index.encode(), b"\n", *files.values()]))


def module_name(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def compressed(data: bytes) -> bytes:
    folder = cached("xz", digest(data), lambda folder: (folder / "data.xz").write_bytes(xz(data)))
    return (folder / "data.xz").read_bytes()
