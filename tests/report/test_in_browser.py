import re
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from tactful.report.content import Content
from tactful.report.writing import write_report

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
MARKUP = [
    "</script><script>window.ran = 1</script>",
    '"><img src=x onerror="window.ran = 1">',
    "<!--<script> {{ 7 * 7 }} &amp; </style>",
]


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        pytest.skip(f"needs one of these on PATH: {', '.join(BROWSERS)}")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def open_report(browser, tmp_path):
    """Also fails the test on any script error, blocked content or request for another file."""
    context = browser.new_context(offline=True)
    problems, requests = [], []

    def open_it(content, width=1280):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(write_report(content, tmp_path).as_uri())
        return page

    yield open_it
    context.close()
    assert problems == []
    assert requests == [(tmp_path / "report.html").as_uri()]


def box(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}: in "))


def panel(page):
    return page.locator(".state:visible")


def test_clicking_a_state_shows_its_words_counts_and_next_moves(open_report, shop):
    page = open_report(shop)
    expect(panel(page)).to_have_count(0)
    box(page, "Ask email").click()
    expect(panel(page).locator("blockquote")).to_have_text("Which one?")
    expect(panel(page)).to_contain_text("52 of 53")
    expect(panel(page).get_by_role("listitem")).to_have_text(
        ["Use refund 24 (46%)", "Ask order 16 (31%)", "Refuse 12 (23%)", "Gives details 52"]
    )
    panel(page).get_by_role("link", name="Refuse").click()
    expect(panel(page).locator("h3")).to_have_text("Refuse")
    expect(box(page, "Refuse")).to_have_attribute("aria-pressed", "true")


def test_the_keyboard_alone_selects_a_state(open_report, shop):
    page = open_report(shop)
    page.get_by_role("slider").focus()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(panel(page).locator("h3")).to_have_text("Ask order")
    page.keyboard.press("Escape")
    expect(panel(page)).to_have_count(0)


def test_the_slider_prunes_rare_moves(open_report, shop):
    page = open_report(shop)
    page.get_by_role("slider").press("End")
    expect(page.locator(".arrow")).to_have_count(12)
    expect(box(page, "Chat weather")).to_be_visible()
    page.get_by_role("slider").press("Home")
    expect(page.locator(".arrow")).to_have_count(5)
    expect(box(page, "Chat weather")).to_have_count(0)
    expect(page.locator("output:visible")).to_contain_text("4 of 6 states")


def test_a_link_brings_back_a_pruned_state(open_report, shop):
    page = open_report(shop)
    for _ in range(2):
        page.get_by_role("slider").press("Home")
        page.locator("#highlights").get_by_role("link", name="Refuse").first.click()
        expect(box(page, "Refuse")).to_be_in_viewport()


def test_topics_are_shown_one_at_a_time_and_back_returns(open_report, shop):
    page = open_report(shop)
    page.get_by_role("navigation").get_by_role("link", name="Wholesale").click()
    expect(page.locator(".topic:visible")).to_have_text("Wholesale")
    expect(box(page, "Forward")).to_be_visible()
    page.go_back()
    expect(page.locator(".topic:visible")).to_have_text("Refund")


@pytest.mark.parametrize("text", MARKUP)
def test_markup_in_a_transcript_is_shown_as_text(open_report, make_task, text):
    task = make_task([("REQUEST a", text, 5)], text, [text], openings=[text])
    state = replace(task.states["agent:a"], name=text, target=text)
    task = replace(task, states={"agent:a": state})
    page = open_report(Content([task, task], 10, 20, sources=[text], notes=[text]))
    page.locator(".box.statement").click()
    expect(panel(page).locator("blockquote")).to_have_text(text)
    expect(panel(page).locator("h3")).to_have_text(text)
    expect(page.locator(".topic:visible")).to_have_text(text)
    expect(page.locator("#notes li")).to_have_text(text)
    expect(page.locator("img")).to_have_count(0)
    expect(page.locator("script")).to_have_count(2)
    assert page.evaluate("window.ran") is None


def test_the_policy_stops_any_other_script(browser, shop, tmp_path):
    report = write_report(shop, tmp_path)
    tampered = report.read_bytes().replace(b"<main>", b"<main><script>window.ran = 1</script>")
    report.write_bytes(tampered)
    page = browser.new_page()
    page.goto(report.as_uri())
    expect(box(page, "Start")).to_be_visible()
    assert page.evaluate("window.ran") is None


def test_a_large_graph_is_legible_on_a_phone(open_report, tangled_task):
    tasks = [tangled_task(40, seed, "a_long_name_" * 5) for seed in range(2)]
    page = open_report(Content(tasks, 300, 3000), width=360)
    page.get_by_role("slider").press("End")
    box(page, "Ask detail 5").click()
    expect(panel(page).locator("h3")).to_be_in_viewport()
    assert box(page, "Ask detail 5").locator("text").last.bounding_box()["height"] >= 10
    assert page.evaluate("document.documentElement.scrollWidth") == 360
