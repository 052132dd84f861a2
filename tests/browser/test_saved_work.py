import json

import pytest
from playwright.sync_api import expect

from tests.support.pages_server import PagesServer
from tests.support.widgets import downloaded, upload, widget

LESSON = "fa/orders.html"


def field(page, name="body"):
    return widget(page, "request").locator(f'[name="{name}"]')


def button(page, action):
    return widget(page, "saved-work").locator(f'[data-action="{action}"]')


def test_work_survives_export_reset_and_import(visit):
    page = visit(LESSON)
    field(page).fill("کار من")
    exported = downloaded(page, button(page, "export"))
    page.once("dialog", lambda dialog: dialog.dismiss())
    button(page, "reset").click()
    expect(field(page)).to_have_value("کار من")
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "reset").click()
    expect(field(page)).not_to_have_value("کار من")
    upload(page, button(page, "import"), "work.json", exported.decode().encode("utf-8-sig"))
    expect(field(page)).to_have_value("کار من")


def test_a_bad_import_changes_nothing(visit):
    page = visit(LESSON)
    field(page).fill("mine")
    before = page.evaluate("JSON.stringify(localStorage)")
    work = widget(page, "saved-work")
    for content in [b"", b"[]", b'{"format": 1, "work": 3}', b'{"format": 2, "work": {}}', b"[" * 100_000]:
        work.evaluate("root => root.dataset.state = 'idle'")
        upload(page, button(page, "import"), "work.json", content)
        expect(work).to_have_attribute("data-state", "done")
        expect(work.locator('.callout[data-tone="bad"]')).to_be_visible()
    assert page.evaluate("JSON.stringify(localStorage)") == before


def test_two_tabs_and_a_fragment_share_work_without_wiping_it(visit):
    first = visit(LESSON)
    second = first.context.new_page()
    second.goto(first.url + "#pipeline")
    field(first).fill("from the first")
    expect(field(second)).to_have_value("from the first")
    field(second, "path").fill("/from-the-second")
    first.reload()
    expect(field(first)).to_have_value("from the first")
    expect(field(first, "path")).to_have_value("/from-the-second")


def test_two_sites_on_one_origin_share_nothing(visit, site):
    with PagesServer({"/one/": site, "/two/": site}) as server:
        page = visit(f"{server.origin}/one/{LESSON}")
        field(page).fill("only in one")
        page.goto(f"{server.origin}/two/{LESSON}")
        assert json.loads(downloaded(page, button(page, "export")))["work"] == {}


@pytest.mark.parametrize(
    "sabotage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('') } })",
    ],
    ids=["full", "forbidden"],
)
def test_without_storage_the_page_says_so_and_offers_a_download(visit, sabotage):
    page = visit(LESSON, before=sabotage)
    field(page).fill("not stored")
    offer = page.locator('[data-notice="cannot-save"] button').first
    assert "not stored" in downloaded(page, offer).decode()
