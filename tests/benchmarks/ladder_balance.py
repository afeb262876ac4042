"""How hard each boss of the ladder is, for the ready army in the hands of one bot."""

import argparse

from tqdm import trange

from battles.engine.confidence import Rate
from battles.engine.contract import Setup
from battles.engine.selfplay import play_out
from battles.games.warmunchies import RULESET
from battles.ladder.bosses import ladder
from battles.ladder.stars import PLAYER


def wins_against(boss, level, games, seed):
    armies = ladder().ready_army.as_army(), boss.army.as_army()
    game = RULESET.game(Setup(RULESET.game.house_rules_type(), armies, ("Player", boss.name)))
    bots = [RULESET.bots[level], RULESET.bots[boss.level]]
    battles = trange(games, leave=False, disable=None)
    outcomes = (play_out(game, bots, f"{seed} {number}").outcome for number in battles)
    return Rate(sum(outcome.winners == (PLAYER,) for outcome in outcomes), games)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bosses", nargs="*", help="Their ids. All of them by default.")
    parser.add_argument("--bot", choices=["easy", "hard"], default="easy", help="The player's.")
    parser.add_argument("--games", type=int, default=400, help="Where both bots are easy.")
    parser.add_argument("--hard-games", type=int, default=150, help="Where either is hard.")
    parser.add_argument("--seed", default="0")
    options = parser.parse_args()
    print(f"Wins of {ladder().ready_army.name}, played by the {options.bot} bot (95% interval)")
    for boss in ladder().bosses:
        if boss.id in options.bosses or not options.bosses:
            games = options.hard_games if "hard" in (options.bot, boss.level) else options.games
            rate = wins_against(boss, options.bot, games, options.seed)
            cost = ladder().roster_of(boss.army.as_army()).cost
            print(f"  {boss.name:16} {boss.level} {cost:4} points {games:4} battles {rate}")


if __name__ == "__main__":
    main()
