"""A browser's own description of itself, in words that its owner would recognise."""

# The first mark found wins, since browsers also name those that they descend from.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser/": "Samsung Internet",
    "Silk/": "Silk",
    "Firefox/": "Firefox",
    "FxiOS/": "Firefox",
    "CriOS/": "Chrome",
    "Chrome/": "Chrome",
    "Safari/": "Safari",
}
_SYSTEMS = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Android": "Android",
    "CrOS": "a Chromebook",
    "Windows": "Windows",
    "Macintosh": "a Mac or iPad",  # An iPad's Safari claims to be a Mac's.
    "Linux": "Linux",
}


def describe_browser(user_agent: str) -> str:
    """Such as "Safari on an iPhone"."""
    browser = _first_named(_BROWSERS, user_agent) or "A browser"
    system = _first_named(_SYSTEMS, user_agent)
    return f"{browser} on {system}" if system else browser


def _first_named(names: dict[str, str], user_agent: str) -> str:
    return next((name for mark, name in names.items() if mark in user_agent), "")
