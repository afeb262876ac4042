"""What each spell is for, in plain words. The catalogue has the exact amounts."""

import re

SUMMARIES = {
    "vitamin_a": "A friend shoots straighter.",
    "vitamin_c": "Heals a friend.",
    "calcium": "A friend blocks spells more often.",
    "iron": "A friend blocks hits a little more often.",
    "vitamin_d": "An enemy has fewer dice to block with.",
    "vitamin_e": "Heals a friend.",
    "vitamin_k": "Ends bad spells on a friend, or good ones on an enemy.",
    "thiamin": "An enemy attacks its own side.",
    "riboflavin": "A friend crosses terrain faster.",
    "niacin": "A friend gets a second try at blocking.",
    "vitamin_b6": "A friend moves further.",
    "folate": "A friend blocks hits more often.",
    "vitamin_b12": "A friend gets a second try at its misses.",
    "biotin": "A friend has more dice to block with.",
    "pantothenic_acid": "An enemy misses more often.",
    "phosphorus": "Burns an enemy, which cannot block it.",
    "iodine": "Every wound hurts an enemy more.",
    "magnesium": "Burns an enemy very badly, from up close.",
    "zinc": "Makes a friendly gummy beside the caster.",
    "selenium": "Lightning jumps from enemy to enemy.",
    "copper": "Makes a small friendly gummy nearby.",
    "manganese": "Friends nearby cast stronger spells.",
    "chromium": "Friends nearby attack with more dice.",
    "molybdenum": "An enemy must roll its hits again.",
    "chloride": "An enemy must roll its blocks again.",
}
_SUBJECT = re.compile(r"a friend|an enemy|friends nearby", re.IGNORECASE)


def summary_for(spell: str, names: str) -> str:
    """Of a lasting spell, naming those that it is on."""
    return _SUBJECT.sub(lambda _: names, SUMMARIES[spell], count=1)
