import json

from playwright.sync_api import expect

from tests.support.widgets import press, widget


def test_a_blank_submission_lists_what_is_missing_and_a_filled_one_passes(visit):
    form = widget(visit("fa/orders.html"), "submission")
    press(form, "template")
    expect(press(form, "check").locator("li code")).to_have_text(
        ["readiness_state", "reasoning", "minimal_repair", "review_trigger"]
    )
    text = form.locator('[name="submission"]')
    prose = dict.fromkeys(["reasoning", "minimal_repair", "review_trigger"], "متن")
    text.fill(json.dumps(json.loads(text.input_value()) | prose | {"readiness_state": "HOLD"}))
    expect(press(form, "check")).to_contain_text("STRUCTURE_PASS_SEMANTICS_UNREVIEWED")
