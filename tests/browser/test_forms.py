"""What every form and page shares: errors, failed requests, Back and long names."""

import pytest
from playwright.sync_api import expect

LONG_NAME = "Wonka" * 20


@pytest.mark.long
def test_a_label_is_typed_switched_refused_mended_and_saved_once(new_page):
    page = new_page(phone=True)
    page.goto("/snacks/type/")
    page.get_by_label("Name").fill(LONG_NAME)
    page.get_by_label("Serving size").fill("1 oz (28g)")
    page.get_by_label("Calories").fill("140")
    page.get_by_role("button", name="Europe").click()
    expect(page.get_by_label("Energy, in kcal")).to_have_value("500")

    page.get_by_text("More vitamins").click()
    page.get_by_label("Zinc").fill("lots")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_be_focused()
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.get_by_role("link", name="Zinc").click()
    page.keyboard.press("Control+a")
    page.keyboard.type("less than 1mg\n")
    expect(page.get_by_role("row", name="Zinc 1 mg")).to_be_visible()
    saved = page.url

    page.go_back()
    page.get_by_label("Name").fill(LONG_NAME)
    page.get_by_label("Energy, in kcal").fill("450")
    page.keyboard.press("Enter")
    expect(page.get_by_role("row", name="Calories 450")).to_be_visible()
    assert page.url == saved


def test_an_answer_that_failed_to_load_is_not_left_standing(new_page):
    page = new_page(phone=True)
    page.goto("/odds/")
    page.context.set_offline(True)
    page.get_by_label("Range").fill("6")
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    expect(page.get_by_text("Mean damage")).to_be_hidden()
    page.context.set_offline(False)
    expect(page.get_by_role("row", name="Attack dice 6")).to_be_visible()

    page.goto("/snacks/?q=gummy")
    page.route("**/snacks/?*", lambda route: route.fulfill(status=502), times=1)
    page.get_by_role("searchbox").fill("pretzel")
    expect(page.get_by_role("link", name="Gummy worm", exact=True)).to_be_hidden()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("link", name="Pretzel twist")).to_be_visible()


def test_a_long_name_wraps_and_a_folded_error_is_shown(new_page):
    page = new_page(phone=True)
    page.goto("/play/lite/")
    page.get_by_label("Name").first.fill(LONG_NAME)
    page.get_by_label("Played by").last.select_option("friend")
    page.get_by_text("House rules and turn clock").click()
    page.get_by_label("Stomach limit").fill("0")
    page.get_by_text("House rules and turn clock").click()
    page.get_by_role("button", name="Start the battle").click()
    expect(page.get_by_label("Stomach limit")).to_be_visible()
    page.get_by_label("Stomach limit").fill("")
    page.get_by_role("button", name="Start the battle").click()
    page.wait_for_url("**/battles/*/")
    for path in (page.url, "/", "/battles/"):
        page.goto(path)
        expect(page.get_by_text(LONG_NAME).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_what_is_typed_before_the_scripts_load_is_searched_for(page):
    held = []
    page.route("**/js/offline.js", lambda route: held.append(route))
    page.goto("/snacks/", wait_until="commit")
    page.get_by_role("searchbox").fill("toblerone")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(page.get_by_role("link", name="Gummy bear", exact=True)).to_be_hidden()
    expect(page.get_by_role("link", name="Toblerone bar", exact=True)).to_be_visible()
