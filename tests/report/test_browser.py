"""The HTML in a real browser."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.reports import report_file


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not program:
        reason = "Chromium is not installed; on Debian, run `apt-get install chromium`"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.mark.parametrize("run", ["audited", "crowded"])
def test_it_loads_offline_with_no_error_and_fits_a_phone_and_a_desk(browser, run, request):
    address = report_file(request.getfixturevalue(run), "html").as_uri()
    with browser.new_page(offline=True) as page:
        complaints, requests = [], []
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)
        for width in (360, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0 && image.alt)")
        assert page.evaluate("[...document.links].every(link => document.querySelector(link.hash))")
        assert page.evaluate(
            "[...document.querySelectorAll('button')].every(each => each.popoverTargetElement)"
        )
    assert complaints == []
    assert [url for url in requests if not url.startswith("data:")] == [address]


def test_the_keyboard_leads_from_a_term_to_its_examples_and_back(browser, audited):
    with browser.new_page(offline=True) as page:
        page.goto(report_file(audited, "html").as_uri())
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        assert page.evaluate("document.activeElement.id") == "contents"
        page.locator("#drivers button", has_text="awful").first.focus()
        page.keyboard.press("Enter")
        assert "awful" in page.locator(":popover-open mark").first.inner_text()
        page.keyboard.press("Escape")
        assert page.locator(":popover-open").count() == 0
        assert page.evaluate("document.activeElement.textContent") == "awful"
