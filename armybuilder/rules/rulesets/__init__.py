"""How a label becomes a unit, under each ruleset that has armies.

`base.ArmyRuleset` is the interface. Each ruleset is a package here, a line in `registry`, and a
folder in templates/armybuilder/rulesets/. Nothing else asks which ruleset an army has.
"""
