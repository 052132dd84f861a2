import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsers import launch
from tests.support.pages import lay_out
from tests.support.pages_server import PagesServer

# Work that a short test never gains from: the browser's own panels, and optimising Python's wasm.
THRIFTY = [
    "--disable-gpu",
    "--disable-features=PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,"
    "SpareRendererForSitePerProcess",
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, *THRIFTY)


@pytest.fixture
def server(site):
    with PagesServer({"/darsgah/": site}) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Open a page in a new profile. A script error, or a request to another origin, fails the test."""
    contexts, faults = [], []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:")):
            faults.append(f"request to {request.url}")

    def open_page(path, before=None, opening=False, idle=False, **options):
        context = browser.new_context(**{"service_workers": "block", **options})
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("request", note_request)
        context.on("weberror", lambda error: faults.append(error.error))
        if not idle and options.get("service_workers") != "allow":
            # Python then starts only in the tests that need it.
            context.add_init_script("requestIdleCallback = () => {}")
        if before:
            context.add_init_script(before)
        page = context.new_page()
        page.goto(path if "://" in path else server.url + path)
        if not opening:
            lay_out(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
