"""How a label becomes a unit, under each ruleset that has armies."""
