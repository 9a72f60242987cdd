"""The page and its script in real Chromium. The browser's clock is ours too, so nothing sleeps."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.club import CLASSIC, moscow

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
NO_BACKGROUND_CONNECTIONS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE, LAPTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
A_POLL = 4000  # milliseconds
PATIENCE = 60_000

pytestmark = pytest.mark.skipif(
    CHROMIUM is None and os.environ.get("GMD_REQUIRE_CHROMIUM") != "1",
    reason="Chromium is not installed (on Debian: apt-get install chromium)",
)


@pytest.fixture
def tab():
    assert CHROMIUM, "GMD_REQUIRE_CHROMIUM is set, and there is no Chromium on PATH"
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=NO_BACKGROUND_CONNECTIONS)
        context = browser.new_context(viewport=PHONE, permissions=["clipboard-read", "clipboard-write"])
        context.set_default_timeout(PATIENCE)
        context.clock.install(time=0)
        context.clock.pause_at(3600)
        yield context.new_page()
        browser.close()


def test_a_hosts_evening(play, serve, tab):
    long_nick = "<b>" + "Ж" * 33 + "</b>"
    club = play({**CLASSIC, long_nick: "civilian"}, publish="hold")
    server, commissar = serve(club), club.word("roles", "commissar")
    asked, complaints = [], []
    tab.on("request", lambda request: asked.append((request.url, request.headers.get("referer", ""))))
    tab.on("pageerror", complaints.append)
    tab.on("console", lambda message: complaints.append(message.text))
    table, dialog, countdown = tab.locator("#table"), tab.locator("dialog"), tab.locator("#countdown")

    # The countdown runs, and a new order appears without touching a story that is being written.
    tab.goto(server.link)
    expect(countdown).to_have_text("11:01:00")
    tab.clock.run_for(2000)
    expect(countdown).to_have_text("11:00:58")
    tab.fill("#editor", "Было **тихо**. [img]https://pictures.invalid/moon.png[/img] <img src=x>")
    club.orders(Лютик="линч Кот\nубить Вера")
    tab.clock.run_for(A_POLL)
    expect(table.locator("tr", has_text="Лютик")).to_contain_text("Кот")
    expect(tab.locator("#preview b")).to_have_text("тихо")
    expect(tab.locator("#unsaved")).to_be_visible()
    tab.click("#story button")
    expect(dialog.locator(".answer.done")).to_be_visible()
    expect(tab.locator("#unsaved")).to_be_hidden()
    tab.keyboard.press("Escape")

    # The roles come when asked for, and go from the table and from a closed dialog.
    expect(table).not_to_contain_text(commissar)
    tab.click("#roles")
    expect(table).to_contain_text(commissar)
    for size in (PHONE, LAPTOP):
        tab.set_viewport_size(size)
        assert tab.evaluate("document.documentElement.scrollWidth") <= size["width"]
    table.get_by_role("link", name="Рысь").click()
    expect(dialog).to_contain_text(commissar)
    dialog.locator(".close").click()
    tab.click("#roles")
    expect(table.locator(".hatched")).to_have_count(len(CLASSIC) + 1)
    assert commissar not in table.inner_html() + dialog.inner_html() and "roles" not in tab.url

    # A command is found by a search, and confirmed.
    tab.fill("#search", "вывести")
    tab.locator("#menu a:visible").click()
    dialog.locator("select").select_option(long_nick)
    dialog.locator("button").click()
    expect(dialog.locator(".answer.asked")).to_contain_text(long_nick)
    assert club.dead == set()
    dialog.locator("button").click()
    expect(table.locator(".dead")).to_contain_text(long_nick)
    tab.keyboard.press("Escape")

    # The held night comes by itself, and goes out with the story.
    club.tick_at(moscow(1, "23:05"))
    tab.clock.run_for(A_POLL)
    story = tab.input_value("#editor")
    for text, warned in ((f"{story} И темно.", True), (story, False)):
        tab.keyboard.press("Escape")
        tab.fill("#editor", text)
        tab.click("[data-need=held_night] .main")
        expect(dialog.locator("button")).to_be_visible()
        expect(tab.locator("#story-unsaved")).to_be_visible(visible=warned)
    dialog.locator("button").click()
    expect(tab.locator("#editor")).to_have_value("")
    tab.keyboard.press("Escape")
    tab.click("[data-copies=bbcode]")
    expect(tab.locator("[data-copies=bbcode]")).not_to_have_text(tab.inner_text("[data-copies=markdown]"))
    assert "Было [b]тихо[/b]" in tab.evaluate("navigator.clipboard.readText()") and "Вера" in club.dead

    assert complaints == []
    assert all(url.startswith(f"http://127.0.0.1:{server.port}/") for url, _ in asked)
    assert [request for request in asked if "key=" in "".join(request)] == [(server.link, "")]

    # Once he is logged out, the page says so rather than look up to date.
    tab.context.clear_cookies()
    tab.clock.run_for(A_POLL)
    expect(tab.locator("#offline")).to_contain_text("gmd web")
