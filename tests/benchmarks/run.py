"""`python3 build.py bench [NAME ...]`: build the site, then run the named benchmarks, or all of them."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

from tests.support.sites import ROOT


def main(names):
    known = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    if unknown := set(names) - set(known):
        return f"There is no benchmark {', '.join(unknown)}. Choose from: {', '.join(known)}."
    if failed := subprocess.call(
        [sys.executable, "-m", "darsgah", "build"], cwd=ROOT, stdout=subprocess.DEVNULL
    ):
        return failed
    sys.path.append(str(ROOT / "model_wheel"))
    for name in names or known:
        benchmark = import_module(f"tests.benchmarks.bench_{name}")
        print(f"\n{name}: {benchmark.__doc__.splitlines()[0]}", flush=True)
        benchmark.main()
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
