"""Medians, and the lines that show them."""

import time
from statistics import median

# Presses a button, and gives the milliseconds until the widget's result is painted.
PRESS = """async (button) => {
    const root = button.closest("[data-widget]");
    const start = performance.now();
    button.click();
    do await new Promise((resume) => setTimeout(resume)); while (root.dataset.state === "busy");
    await new Promise(requestAnimationFrame);
    if (root.dataset.state !== "done") throw new Error(root.querySelector("[data-output]").textContent);
    return performance.now() - start;
}"""


def milliseconds(work, runs=5):
    def once():
        start = time.perf_counter()
        work()
        return (time.perf_counter() - start) * 1000

    return median(once() for _ in range(runs))


def press_milliseconds(root, action, runs=5):
    """The first press, which may have to start Python, is not counted."""
    button = root.locator(f'[data-action="{action}"]').first
    button.scroll_into_view_if_needed()
    return median([button.evaluate(PRESS) for _ in range(runs + 1)][1:])


def report(label, value, target=None, unit="ms"):
    print(f"{label:<58}{value:>9.1f} {unit}" + (f"   at most {target}" if target else ""), flush=True)
