import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.pages import first_command_runs
from tests.support.widgets import press, widget

pytestmark = pytest.mark.returning


def test_all_baseline_cases_match(visit):
    output = press(widget(visit("fa/orders.html"), "cases"), "run")
    expect(output.locator('[data-matches="true"]')).to_have_count(19)
    expect(output.locator('[data-matches="false"]')).to_have_count(0)


def test_an_anonymous_post_writes_once_the_policy_is_removed(visit):
    page = visit("fa/orders.html")
    output = press(widget(page, "case", case="post_unauthenticated", fixture="authorization_removed"), "run")
    expect(output.locator('[data-observed="status"]')).to_have_text("201")
    expect(output.locator('[data-observed="writes"]')).to_have_text("1")
    expect(output).to_contain_text("خلاف قرارداد")


def test_a_chosen_case_lights_the_stages_that_it_entered(visit):
    page = visit("fa/orders.html")
    chooser = page.locator('[data-widget="case"]:has(select[name="case"])').first
    chooser.locator('[name="case"]').select_option("get_forbidden")
    press(chooser, "run")
    lit = page.locator('[data-figure="pipeline"]').first.locator('[data-entered="true"]')
    stages = lit.evaluate_all("groups => groups.map(group => group.dataset.stage)")
    assert stages == ["exception_handling", "routing", "authentication", "authorization"]


def test_the_browser_and_cpython_print_the_same_bytes_for_all_cases(visit, learner):
    arguments = ["pipeline_demo.py", "--profile", "GET_POST_PATCH_R2", "--json"]
    terminal = subprocess.run(
        [sys.executable, *arguments], cwd=learner, capture_output=True, check=True
    ).stdout
    line = "python " + " ".join(arguments)
    retarget = first_command_runs("NET-002", line)
    output = press(widget(visit("fa/orders.html", before=retarget), "command"), "run")
    shown = output.locator("pre").text_content().removeprefix(f"> {line}\n")
    assert shown.encode() == terminal.replace(b"\r\n", b"\n").rstrip()
    assert json.loads(shown)["summary"]["matched"] == 31
