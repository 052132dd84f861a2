"""Time and peak memory of the terminal commands on large and awkward inputs, under a 512 MB cap.

Each shape runs at a tenth of its size and in full, so a ratio far above 10 shows quadratic work.
Linux only. Arguments choose shapes by name.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
LESSON = ROOT / "fixtures/orders"
BASELINE = LESSON / "fixtures/baseline.json"
MEMORY, CPU_SECONDS = 512 * 2**20, 8

HTTP = "from apilab.commands.livraria import main; exit(main(['run', path]))"
CASES = "from apilab.commands.pipeline_demo import main; exit(main(lesson, ['--cases', path]))"
ASSESS = "from apilab.commands.assess import main; exit(main([path]))"
CHECK = "from apilab.commands.run_checks import main; exit(main(lesson, ['--check', baseline, path]))"
MATRIX = CHECK.replace("--check", "--check-matrix")
PRELUDE = "import sys, pathlib; path, baseline = sys.argv[1:3]; lesson = pathlib.Path(sys.argv[3]); "

GET = {"method": "GET", "path": "/orders/1"}
POST = json.loads((LESSON / "contracts.json").read_bytes())["cases"]
POST = next(case for case in POST if case["id"] == "post_concurrent")["requests"][0]
JSON = "Content-Type: application/json\n\n"


def cases(*items):
    return json.dumps({"cases": [{"id": str(n), "requests": [GET]} | item for n, item in enumerate(items)]})


def fixture(**members):
    return json.dumps(json.loads(BASELINE.read_bytes()) | members)


def error_body(body):
    return fixture(captures=[{"responses": [{"status": 500, "body": body}]}])


def expected_headers(n):
    return cases({"expected": {"responses": [{"status": 401, "headers": {f"h{i}": "" for i in range(n)}}]}})


def large_book(n):
    book = {"titulo": "é" * (n * 50), "autor": "a", "isbn": "1", "id": 1}
    create = f"# @name b\nPOST /produtos/livros\n{JSON}{json.dumps(book, ensure_ascii=False)}\n"
    return create + "###\nGET /produtos/{{b.response.body.$.id}}\n" * n


SHAPES = {
    "requests": (HTTP, 20_000, lambda n: "###\nGET /produtos/1\n" * n),
    "listings": (HTTP, 20_000, lambda n: "###\nGET /produtos\n" * n),
    "too many requests": (HTTP, 200_000, lambda n: "###\nGET /\n" * n),
    "paused": (HTTP, 20_000, lambda n: "###\n# @pause\nDELETE /produtos/1\n" * n),
    "large book, read often": (HTTP, 10_000, large_book),
    "blank lines": (HTTP, 1_999_000, lambda n: "POST /pedidos\n" + "\n" * n),
    "spaces": (HTTP, 1_999_000, lambda n: f"GET /produtos/{' ' * (n // 2)}{'0' * (n // 2)}x"),
    "braces": (HTTP, 1_999_000, lambda n: "GET /" + "{" * n),
    "variables": (HTTP, 90_000, lambda n: "".join(f"@v{i}=1\n" for i in range(n)) + "GET /" + "{{v1}}" * n),
    "variable bomb": (
        HTTP,
        40,
        lambda n: (
            "".join(f"@v{i}={{{{v{i + 1}}}}}{{{{v{i + 1}}}}}\n" for i in range(n))
            + f"@v{n}=x\nGET /{{{{v0}}}}"
        ),
    ),
    "header lines": (HTTP, 390_000, lambda n: "GET /\n" + "a: b\n" * n),
    "cases": (CASES, 1000, lambda n: cases(*[{"requests": [GET] * 45}] * n)),
    "concurrent": (CASES, 70, lambda n: cases(*[{"requests": [POST] * 100, "concurrent": True}] * n)),
    "long case id": (CASES, 999, lambda n: cases({"id": "x" * n * 1000}, *[{}] * n)),
    "expected headers": (CASES, 100_000, expected_headers),
    "captures": (ASSESS, 1000, lambda n: fixture(captures=json.loads(fixture())["captures"][:1] * n)),
    "long name, many items": (ASSESS, 300_000, lambda n: error_body({"k" * 3 * n: [0] * n})),
    "long name, many leaks": (ASSESS, 20_000, lambda n: error_body({"k" * 40 * n: [MARKER] * n})),
    "escapes": (CHECK, 999_000, lambda n: '{"a":"' + "\\n" * n + '"}'),
    "brackets": (CHECK, 1_999_000, lambda n: "[" * n),
    "objects": (CHECK, 660_000, lambda n: "[" + "{}," * n + "0]"),
    "too large": (CHECK, 50_000_000, lambda n: " " * n),
    "matrix rows": (MATRIX, 490_000, lambda n: (LESSON / "NET-002-T1.csv").read_text("utf-8") + ",\n" * n),
}
MARKER = json.loads((LESSON / "policy.json").read_bytes())["private_marker"]


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def measure(command, text):
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file, tempfile.TemporaryFile("w+") as errors:
        print(text, file=file, end="", flush=True)
        process = subprocess.Popen(
            [sys.executable, "-c", PRELUDE + command, file.name, BASELINE, LESSON],
            cwd=LESSON,
            env=os.environ | {"PYTHONPATH": str(ROOT / "model_wheel")},
            stdout=subprocess.DEVNULL,
            stderr=errors,
            preexec_fn=cap,
        )
        _, status, usage = os.wait4(process.pid, 0)
        errors.seek(0)
        said = errors.read().strip().rpartition("\n")[2][-60:]
    figures = f"{usage.ru_utime + usage.ru_stime:5.2f} s {usage.ru_maxrss // 1024:3} MB"
    return figures, f"exit {os.waitstatus_to_exitcode(status)} {said}"


def main():
    for name in sys.argv[1:] or SHAPES:
        command, size, make = SHAPES[name]
        (tenth, _), (full, outcome) = (measure(command, make(n)) for n in (size // 10, size))
        print(f"{name:24} {tenth} -> {full}  {outcome}", flush=True)


if __name__ == "__main__":
    main()
