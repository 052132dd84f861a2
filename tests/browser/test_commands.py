import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.widgets import downloaded, press

pytestmark = pytest.mark.returning


def test_each_command_prints_what_the_terminal_prints_and_offers_its_files(visit, learner):
    page = visit("fa/orders.html")
    blocks = page.locator('[data-widget="command"]').all()
    assert len(blocks) >= 2
    for block in blocks:
        for shown in press(block, "run").locator("[data-run] pre").all_text_contents():
            line, _, output = shown.partition("\n")
            command = [sys.executable, "-X", "utf8", *line.split()[2:]]
            terminal = subprocess.run(command, cwd=learner, capture_output=True, encoding="utf-8")
            assert output == (terminal.stdout + terminal.stderr).rstrip()
    written = blocks[-1].locator('[data-file="openapi.rebuilt.json"] [data-action="download"]')
    expect(written).to_be_visible()
    assert downloaded(page, written) == (learner / "openapi.rebuilt.json").read_bytes()
