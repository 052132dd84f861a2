"""The lesson without JavaScript, and on paper."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import built_pages, page_with
from tests.support.widgets import press, widget

A4_TEXT_AREA = {"width": 672, "height": 1000}
SHOWN = "(elements) => elements.filter((element) => element.checkVisibility())"


def shown(page, selector, detail="outerHTML.slice(0, 120)"):
    script = f"(all) => ({SHOWN})(all).map((element) => element.{detail})"
    return page.locator(selector).evaluate_all(script)


def unshown(page, selector):
    script = "(all) => all.filter((one) => !one.checkVisibility()).map((one) => one.outerHTML.slice(0, 120))"
    return page.locator(selector).evaluate_all(script)


def on_paper(page):
    page.set_viewport_size(A4_TEXT_AREA)
    page.emulate_media(media="print")
    return page.locator("main").inner_text()


@pytest.mark.parametrize("path", built_pages("data-widget"))
def test_without_script_a_widget_shows_its_labelled_record_or_says_why_not(visit, path):
    page = visit(path, java_script_enabled=False, viewport={"width": 360, "height": 740})
    expect(page.locator("[data-widget]:has(button):not(:has(.recorded, .without-script))")).to_have_count(0)
    if fold := page.locator("main > details:not([open])").first.element_handles():
        fold[0].query_selector("summary").click()
        assert fold[0].query_selector(":scope > :not(summary)").is_visible()
    page.locator("details:not(.recorded)").evaluate_all(
        "(folds) => folds.forEach((fold) => fold.open = true)"
    )
    assert unshown(page, ".recorded > *, .without-script") == []
    assert all("ثبت" in label for label in shown(page, ".recorded:lang(fa) > summary", "textContent"))
    # An editor that holds an example is that example's listing.
    assert (
        shown(page, "main :is(button, input, select, textarea):not(.editor > :not(:placeholder-shown))") == []
    )
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize("path", built_pages())
def test_paper_has_every_fold_and_nothing_to_press_or_fill(visit, path):
    page = visit(path)
    on_paper(page)
    assert unshown(page, "main > details > *, main > details details > summary, .recorded > *") == []
    assert shown(page, "button, a.button") == []
    assert "" not in shown(
        page, "input, select, textarea", "value.trim() || element.selectedOptions?.[0].text || ''"
    )
    cut_off = (
        "(all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.innerText)"
    )
    assert page.locator("html, pre, .scroll, .cm-scroller").evaluate_all(cut_off) == []


def test_each_answer_is_printed_once(visit):
    page = visit(page_with("submission"))
    desks = page.locator('[data-widget="submission"]').all()
    answers = {}
    for desk in desks:
        fixture = desk.get_attribute("data-fixture")
        answers[fixture] = f"استدلال من دربارهٔ {fixture}."
        desk.locator('[name="reasoning"]').fill(answers[fixture])
    page.reload()
    expect(desks[-1].locator('[name="reasoning"]')).not_to_be_empty()
    text = on_paper(page)
    assert [text.count(answer) for answer in answers.values()] == [1] * len(answers)


def test_a_long_request_is_printed_whole_with_its_response(visit):
    page = visit(page_with("request"))
    request = widget(page, "request")
    request.locator('[name="body"]').fill("{" + "\n" * 20 + '"quantity": 0}')
    output = press(request, "run")
    on_paper(page)
    expect(output).to_be_visible()
    assert max(shown(request, "textarea, .cm-scroller", "scrollHeight - element.clientHeight")) <= 1
