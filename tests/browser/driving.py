"""Playing at a table, and judging a page."""

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}

# Preloading would have axe add styles of its own, which the security policy refuses.
AXE_OPTIONS = {"resultTypes": ["violations"], "preload": False}

AT_REST = ["deciding", "waiting", "over"]
# Skips whatever is being shown. Then a second passes, or the next tap would count as a stray one.
SETTLE = """({ states, number }) => {
    const { state, loading, number: shown } = document.getElementById("battle")?.dataset ?? {};
    if (state === "showing") document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: " ", bubbles: true }));
    if (!states.includes(state) || loading === "true") return false;
    if (number && number !== Number(shown)) return false;
    const now = (window.realNow ??= Date.now), ahead = Date.now() - now() + 1000;
    Date.now = () => now() + ahead;
    return true;
}"""


def start_battle(page, game, *others):
    """`others` say who plays the seats after the first: "local", "friend", "easy"."""
    page.goto(f"/play/{game}/")
    for seat, who in enumerate(others, start=1):
        page.locator(f"[name=seat{seat}-who]").select_option(who)
    page.get_by_role("button", name="Start the battle").click()
    page.wait_for_url("**/battles/*/")


def settle(page, states=AT_REST):
    """Wait until the table is at rest."""
    page.wait_for_function(SETTLE, arg={"states": states}, polling=20)


def await_turn(page):
    """Wait until the viewer has something to decide, or the battle is over."""
    settle(page, ["deciding", "over"])


def tap(page, *selectors):
    """Tap each in turn, and wait for whatever it selects or plays."""
    for selector in selectors:
        settle(page)
        page.locator(selector).click()
    settle(page)


def button(label):
    return f"#choices .choice:has-text('{label}')"


def state(page):
    """One of "deciding", "waiting", "over", "showing" and "busy"."""
    return page.locator("#battle").get_attribute("data-state")


def frame_number(page):
    settle(page)
    return int(page.locator("#battle").get_attribute("data-number"))


def expect_frame(page, number):
    """Wait until that frame has been shown."""
    page.wait_for_function(SETTLE, arg={"states": AT_REST, "number": number}, polling=20)


def play_main_choice(page):
    """Press the main button that plays something, or else the first."""
    await_turn(page)
    main = ".choice.acts.primary"
    tap(page, f"{main if page.locator(main).count() else '.choice.acts'} >> nth=0")


def open_drawer(page, name):
    """Gives the drawer of that name: log, armies, key or options."""
    drawer = page.locator(f"#{name}-drawer")
    if drawer.is_hidden():
        tap(page, f".tabs [data-drawer={name}]")
    return drawer


def tap_row(page, name):
    """Tap a piece by its name, in the list of armies."""
    rows = open_drawer(page, "armies").locator(".piece-row")
    settle(page)
    rows.filter(has_text=name).first.click()
    settle(page)


def serious(violations):
    """The rule and the first element, for each of axe's findings that matters."""
    return [
        (violation["id"], violation["nodes"][0]["html"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]


def faults(page):
    """What axe finds serious, and whether the page is wider than the screen."""
    found = serious(Axe().run(page, options=AXE_OPTIONS).response["violations"])
    too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return [(page.url, fault) for fault in found + ["wider than the screen"] * too_wide]
