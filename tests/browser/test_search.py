from playwright.sync_api import expect

from tests.support.sites import build, write_site

PAGES = {
    "docs/fa/a.md": "# درس\n\n## یک {#one}\n\nاین «کلید» است.\n\n## دو {#two}\n\nدرخواست‌ها کد 422 دارند.\n",
    "docs/pt/b.md": "# Aula\n\n## Três {#three}\n\nConcorrência em `<img src=x>` e C++.\n",
}
HITS = {
    "#one": ["کلید", "كليد", "«کلید»"],
    "#two": ["درخواست‌ها", "درخواستها", "422", "۴۲۲", "کد ٤٢٢"],
    "#three": ["concorrência", "concorrencia", "TRES", "c++", "<img"],
}


def test_every_spelling_finds_the_same_section(visit, tmp_path):
    page = visit((build(write_site(tmp_path, PAGES)) / "index.html").as_uri())
    page.locator("#darsgah-open-search").click()
    links = page.locator("#darsgah-search a")
    for anchor, queries in HITS.items():
        for query in queries:
            page.locator('[name="query"]').fill("nothing-has-this")
            expect(links).to_have_count(0)
            page.locator('[name="query"]').fill(query)
            expect(links).to_have_count(1)
            assert links.get_attribute("href").endswith(anchor), query
    expect(page.locator("#darsgah-search img")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator("html")).to_have_attribute("lang", "pt-BR")
