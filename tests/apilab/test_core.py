import hashlib
import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from apilab.core import strict_json
from apilab.core.canonical import digest, same
from apilab.core.errors import InputError
from apilab.core.pointer import child, resolve
from apilab.core.scheduler import Lock, Point, Scheduler, explore
from apilab.core.typed_text import parse_date


def refusal(function, *arguments):
    with pytest.raises(InputError) as caught:
        function(*arguments)
    return caught.value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_json_reads_what_windows_saves(encoding):
    assert strict_json.parse('{\r\n"a": "میز"\r\n}'.encode(encoding)) == {"a": "میز"}


@pytest.mark.parametrize(
    ("text", "code", "line", "column"),
    [
        ('{\n "a": 1,\n}', "json.trailing_comma", 2, 8),
        ('{\r\n "a": [1, ]\r\n}', "json.trailing_comma", 2, 9),
        ("{\n “a”: 1}", "json.curly_quote", 2, 2),
        ('{"a": "x”,\n "b": 1}', "json.curly_quote", 1, 9),
        ("{'a': 1}", "json.single_quote", 1, 2),
        ('{"a": ۲}', "json.non_ascii_digit", 1, 7),
        ('{"a": 1۲}', "json.non_ascii_digit", 1, 8),
        ('{"a": 1، "b": 2}', "json.non_ascii_comma", 1, 8),
        ('{"a":\u200f 1}', "json.invisible", 1, 6),
        ('{"a":\n', "json.unfinished", 1, 6),
        ("{\n // a note\n}", "json.comment", 2, 2),
        ('{"a" 1}', "json.syntax", 1, 6),
    ],
)
def test_a_syntax_error_has_a_place_and_a_cause(text, code, line, column):
    error = refusal(strict_json.parse, text)
    assert (error.code, error.values) == (code, {"line": line, "column": column})


UNUSABLE = {
    "json.empty": " ",
    "json.not_a_number": "[NaN]",
    "json.too_deep": "[" * 100_000,
    "json.number_too_large": "9" * 5000,
    "json.lone_surrogate": '["\\ud800"]',
    "json.repeated_member": '{"a": 1, "a": 1}',
    "json.too_large": " " * (strict_json.MAX_BYTES + 1),
    "json.encoding": '"میز"'.encode("cp1256", "ignore"),
}


@pytest.mark.parametrize("code", UNUSABLE)
def test_unusable_json_is_refused(code):
    assert refusal(strict_json.parse, UNUSABLE[code]).code == code


@given(st.lists(st.text('[]{}"\\a😀', max_size=200)))
def test_brackets_and_surrogate_pairs_in_strings_are_text(value):
    assert strict_json.parse(json.dumps(value)) == value


def test_a_digest_is_of_sorted_compact_unescaped_json():
    assert digest({"b": [1], "a": "م"}) == hashlib.sha256('{"a":"م","b":[1]}'.encode()).hexdigest()
    assert not same([1], [True])
    assert not same([1], [1.0])


@given(st.text())
def test_any_member_name_can_be_pointed_at(name):
    assert resolve({name: [7]}, child(child("", name), 0)) == 7


@pytest.mark.parametrize("pointer", ["a", "/a/~2", "/a/01", "/a/-", "/a/2", "/a/0/x", "/a/" + "9" * 5000])
def test_a_bad_pointer_is_refused(pointer):
    assert refusal(resolve, {"a": [1, 2]}, pointer).code.startswith("pointer.")


def test_dates_are_read_as_meant():
    assert parse_date("\u200f۲۰۲۶-۰۹-۱۲ ") == date(2026, 9, 12)
    for text in ("1405-06-21", "۱۴۰۵/۰۲/۳۱"):
        assert refusal(parse_date, text).code == "date.not_gregorian"
    for text in ("20260912", "2026-02-30", ""):
        assert refusal(parse_date, text).code == "date.invalid"


def two_increments(scheduler):
    counter = [0]

    async def increment():
        seen = counter[0]
        await Point("write")
        counter[0] = seen + 1

    scheduler.spawn(increment())
    scheduler.spawn(increment())
    return counter


def test_every_interleaving_is_tried_once_and_can_be_replayed():
    runs, cut_short = explore(two_increments)
    assert not cut_short
    assert len({tuple(scheduler.timeline) for scheduler, _ in runs}) == len(runs) == 6
    assert sorted(counter[0] for _, counter in runs) == [1, 1, 1, 1, 2, 2]
    for recorded, outcome in runs:
        scheduler = Scheduler()
        counter = two_increments(scheduler)
        scheduler.run(step.task for step in recorded.timeline)
        assert (scheduler.timeline, counter) == (recorded.timeline, outcome)


@pytest.mark.parametrize(("limit", "cut_short"), [(5, True), (6, False)])
def test_exploring_says_when_it_was_cut_short(limit, cut_short):
    runs, flag = explore(two_increments, limit)
    assert (len(runs), flag) == (limit, cut_short)


def test_a_paused_task_keeps_its_lock_and_a_deadlock_is_named():
    async def take(outer, inner):
        async with outer, inner:
            pass

    scheduler, first, second = Scheduler(), Lock("first"), Lock("second")
    scheduler.spawn(take(first, second))
    scheduler.spawn(take(second, first))
    for task in (0, 0, 1, 1):
        scheduler.step(task)
    assert scheduler.waiting_at[0].label == "second.acquire"
    assert refusal(scheduler.step, 0).code == "schedule.not_runnable"
    assert refusal(scheduler.run).code == "schedule.deadlock"
