"""Runs `async def` code one step at a time, in an order that the caller chooses.

There is no event loop and no thread. A task stops only at a named await point, so an interleaving is
just a list of task numbers: it can be recorded, replayed and enumerated.
"""

from collections.abc import Callable, Coroutine, Generator, Iterable
from typing import Any, NamedTuple, TypeVar

from apilab.core.errors import InputError

Task = Coroutine[Any, Any, Any]
Subject = TypeVar("Subject")


class Point:
    """`await Point("store.insert")` lets other tasks run before the work that the label names."""

    def __init__(self, label: str, needs: "Lock | None" = None) -> None:
        self.label = label
        self.needs = needs

    @property
    def is_open(self) -> bool:
        return not (self.needs and self.needs.held)

    def __await__(self) -> Generator["Point", None, None]:
        yield self


class Lock:
    def __init__(self, name: str = "lock") -> None:
        self.name = name
        self.held = False

    async def __aenter__(self) -> None:
        await Point(f"{self.name}.acquire", needs=self)
        self.held = True

    async def __aexit__(self, *exception: object) -> None:
        self.held = False


class Step(NamedTuple):
    task: int
    point: str


class Scheduler:
    def __init__(self) -> None:
        self.timeline: list[Step] = []
        self.results: dict[int, Any] = {}
        self.waiting_at: dict[int, Point] = {}
        self._tasks: list[Task] = []

    def spawn(self, task: Task) -> int:
        """Add a task, paused at the point "start", and return its number."""
        number = len(self._tasks)
        self._tasks.append(task)
        self.waiting_at[number] = Point("start")
        return number

    def runnable(self) -> list[int]:
        return [task for task, point in self.waiting_at.items() if point.is_open]

    def step(self, task: int) -> None:
        """Resume one task until its next await point or its end. The others stay paused."""
        if task not in self.waiting_at or not self.waiting_at[task].is_open:
            raise InputError("schedule.not_runnable", task=task)
        self.timeline.append(Step(task, self.waiting_at[task].label))
        try:
            self.waiting_at[task] = self._tasks[task].send(None)
        except StopIteration as finished:
            self.results[task] = finished.value
            del self.waiting_at[task]

    def run(self, schedule: Iterable[int] = ()) -> None:
        """Follow `schedule`, then let the tasks take turns: strict turns expose a race at once."""
        try:
            for task in schedule:
                self.step(task)
            while self.waiting_at:
                choices = _choices(self)
                last = self.timeline[-1].task if self.timeline else -1
                self.step(next((task for task in choices if task > last), choices[0]))
        finally:
            self.close()

    def close(self) -> None:
        """Abandon the unfinished tasks."""
        for task in self.waiting_at:
            self._tasks[task].close()
        self.waiting_at.clear()


def _choices(scheduler: Scheduler) -> list[int]:
    if choices := scheduler.runnable():
        return choices
    raise InputError("schedule.deadlock")


def explore(
    set_up: Callable[[Scheduler], Subject], limit: int = 1000
) -> tuple[list[tuple[Scheduler, Subject]], bool]:
    """Run every interleaving, up to `limit`. Return the runs, and whether the limit cut them short.

    A coroutine cannot be copied, so `set_up` builds fresh state and spawns the tasks for each run.
    """
    runs: list[tuple[Scheduler, Subject]] = []
    untried: list[list[int]] = [[]]
    while untried and len(runs) < limit:
        scheduler = Scheduler()
        subject = set_up(scheduler)
        for task in untried.pop():
            scheduler.step(task)
        while scheduler.waiting_at:
            first, *others = _choices(scheduler)
            so_far = [step.task for step in scheduler.timeline]
            untried.extend([*so_far, other] for other in reversed(others))
            scheduler.step(first)
        runs.append((scheduler, subject))
    return runs, bool(untried)
