from playwright.sync_api import expect

from tests.support.sites import served, write_site


def test_an_open_page_follows_edits_and_outlives_a_broken_one(visit, tmp_path):
    with served(write_site(tmp_path, {})) as address:
        page = visit(address)
        expect(page.locator("h1")).to_have_text("Home")
        (tmp_path / "docs/index.md").write_text("# Broken\n\n{{ nothing() }}\n")
        page.wait_for_timeout(1500)
        expect(page.locator("h1")).to_have_text("Home")
        (tmp_path / "docs/index.md").write_text("# Edited\n")
        expect(page.locator("h1")).to_have_text("Edited", timeout=60_000)
