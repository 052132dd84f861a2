import json

from playwright.sync_api import expect

from apilab.commands.assess import main
from tests.support.answers import LESSON, right_answer
from tests.support.widgets import PYTHON_START_MS, downloaded, widget


def test_the_page_grades_a_class_as_the_terminal_does(visit, tmp_path, monkeypatch):
    folder = tmp_path / "class"
    folder.mkdir()
    (folder / "a-broken.json").write_text('{"a": 1,}')
    (folder / "b-short.json").write_text(json.dumps(right_answer("error_as_200", issues=[])))
    for index in range(43):
        (folder / f"سارا {index}.json").write_text(json.dumps(right_answer("stale_review", reasoning="=1+1")))
    page = visit("fa/instructor.html", viewport={"width": 360, "height": 740})
    book = widget(page, "gradebook")
    with page.expect_file_chooser() as chooser:
        book.locator('[data-action="pick"]').click()
    chooser.value.set_files([*folder.iterdir()])
    rows = book.locator("tbody tr")
    expect(rows).to_have_count(40, timeout=PYTHON_START_MS)
    expect(rows.nth(0)).to_contain_text("ارزیابی‌نشده")
    expect(rows.nth(1)).to_contain_text("RESPONSE_MISMATCH")
    book.locator('[data-action="more"]').click()
    expect(rows).to_have_count(45)
    expect(rows.nth(40).locator("bdi").first).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    monkeypatch.chdir(LESSON.folder)
    main(["--gradebook", str(folder), str(tmp_path / "grades.csv")])
    assert (
        downloaded(page, book.locator('[data-action="download"]')) == (tmp_path / "grades.csv").read_bytes()
    )
