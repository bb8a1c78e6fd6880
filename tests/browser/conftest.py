import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

SIZES = {"desktop": {"width": 1360, "height": 850}, "phone": {"width": 390, "height": 800}}
BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
BROWSERS.append("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")

expect.set_options(timeout=120_000)


def is_fault(said):
    """Tests cut the line on purpose, and a refused request is reported by its address."""
    lost = "Failed to load resource", "WebSocket connection to"
    return said.type == "error" and not said.text.startswith(lost)


@pytest.fixture
def visit(installation):
    """Signs someone in, in a browser of their own. Any script error fails the test."""
    path = next(filter(None, map(shutil.which, [os.environ.get("CHROMIUM", ""), *BROWSERS])), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium")
    errors = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=Path(path))

        def sign_in(who, size="desktop"):
            page = browser.new_context(viewport=SIZES[size], base_url=installation.url).new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.on("console", lambda said: is_fault(said) and errors.append(said.text))
            page.on("response", lambda got: got.status >= 400 and errors.append(got.url))
            page.goto("/")
            page.get_by_label("Name").fill(who["name"])
            page.get_by_label("Password").fill(who["password"])
            page.get_by_role("button", name="Sign in").click()
            expect(page.locator("#connection")).to_have_text("Live")
            return page

        yield sign_in
        browser.close()
    assert errors == []
