"""A race between requests on any model: one interleaving step by step, and a count of them all."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from apilab.core.scheduler import Scheduler, explore
from apilab.core.schema import Json


class Race(NamedTuple):
    """What a model's set-up returns once it has spawned the requests."""

    state: Callable[[], Json]
    """The few values that a reader should watch."""
    status: Callable[[Any], int]
    """The HTTP status in a finished task's result."""
    broken: Callable[[], bool]
    """Whether the finished run broke the promise under test."""


SetUp = Callable[[Scheduler], Race]


def race_report(set_up: SetUp, schedule: Sequence[int]) -> Json:
    """{"start": state, "steps": [{"task", "point", "state", "status": int | null}],
    "next": [{"task", "point", "blocked"}], "broken": bool, or null until every task has ended,
    "census": {"total", "broken", "cut_short", "broken_example", "sound_example": schedule | null}}
    """
    return _timeline(set_up, schedule) | {"census": _census(set_up)}


def _timeline(set_up: SetUp, schedule: Sequence[int]) -> Json:
    scheduler = Scheduler()
    race = set_up(scheduler)
    start, steps = race.state(), []
    try:
        for task in schedule:
            scheduler.step(task)
            status = race.status(scheduler.results[task]) if task in scheduler.results else None
            steps.append(scheduler.timeline[-1]._asdict() | {"state": race.state(), "status": status})
        waiting = [
            {"task": task, "point": point.label, "blocked": task not in scheduler.runnable()}
            for task, point in scheduler.waiting_at.items()
        ]
        return {"start": start, "steps": steps, "next": waiting, "broken": None if waiting else race.broken()}
    finally:
        scheduler.close()


def _census(set_up: SetUp) -> Json:
    runs, cut_short = explore(set_up)
    schedules: dict[bool, list[list[int]]] = {True: [], False: []}
    for scheduler, race in runs:
        schedules[race.broken()].append([step.task for step in scheduler.timeline])
    return {
        "total": len(runs),
        "broken": len(schedules[True]),
        "cut_short": cut_short,
        "broken_example": max(schedules[True], key=_switches, default=None),
        "sound_example": max(schedules[False], key=_switches, default=None),
    }


def _switches(schedule: list[int]) -> int:
    """The example that changes hands most often shows the race best."""
    return sum(task != schedule[index] for index, task in enumerate(schedule[1:]))
