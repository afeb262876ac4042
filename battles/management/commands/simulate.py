import re
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any

import django
from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from armybuilder.management.base import ReportingCommand
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.army_file import read_army
from armybuilder.rules.armies.breaches import breaches_of
from armybuilder.rules.armies.format_codes import read_format
from armybuilder.rules.armies.formats import Format
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.limits import MAX_ARMY_FILE_BYTES
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from armybuilder.rules.wording import counted
from battles.engine.battlefield.formats import agreed_format
from battles.engine.confidence import Rate
from battles.engine.contract import BadSetup, Ruleset
from battles.games import RULESETS
from battles.lab.house_rules import house_rules_for
from battles.lab.own_bots import BotFailed, SeriesWithOwnBots, is_own
from battles.lab.series import Series, play_series
from battles.lab.standings import Standings
from battles.management.arguments import whole_number

MAX_GAMES = 1_000_000
MAX_WORKERS = 256
BOTS_HELP = "random, easy, hard or FILE.py:FUNCTION, one a seat. Default: easy."
# A level ends at a space too, but a path may hold one.
BOT = re.compile(r"(?i)(?:random|easy|hard)(?![^\s,;])|[^\s,;][^,;]*?\.py:[^\s,;]*|[^\s,;]+")


class Command(ReportingCommand):
    help = "Play bots against each other, and report how often each wins."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("game", type=lambda text: text.lower().replace("-", "_"), choices=RULESETS)
        add("--games", type=whole_number(1, MAX_GAMES), default=100, metavar="N")
        add("--seed", type=int, default=0, help="The same seed gives the same result.")
        add("--bots", metavar="A,B,...", help=BOTS_HELP)
        add("--armies", nargs="+", type=Path, metavar="FILE", help="One a seat. Default: samples.")
        add("--swap", action="store_true", help="Change seats after each battle.")
        add("--mirror", action="store_true", help="Give every seat the same sample.")
        add("--format", help="original, club, snack_size, or a format's link.")
        add("--house-rule", action="append", default=[], metavar="NAME=VALUE")
        add("--workers", type=whole_number(1, MAX_WORKERS), metavar="N", help="Default: all cores.")

    def handle(self, *args: Any, games: int, workers: int | None, **options: Any) -> None:
        try:
            series = plan(options)
            # Drawing a frame's scene takes a board, which needs Django.
            prepare = django.setup if isinstance(series, SeriesWithOwnBots) else None
            results = play_series(series, games, workers, prepare)
            progress = tqdm(results, total=games, unit=" battles", leave=False, disable=None)
            standings = Standings(series, progress)
        except (BadSetup, BotFailed) as refusal:
            raise CommandError(str(refusal)) from refusal
        except BrokenProcessPool as error:
            raise CommandError("A worker process ended in the middle of a battle.") from error
        except KeyboardInterrupt:
            raise CommandError("Stopped before the last battle.") from None
        if options["json"]:
            self.write_json(as_json(standings))
        else:
            self.stdout.write(as_text(standings))


def plan(options: dict[str, Any]) -> Series:
    ruleset = RULESETS[options["game"]]
    if options["armies"] and options["mirror"]:
        raise CommandError("--mirror is for samples. To mirror an army, give its file twice.")
    armies = tuple(load_army(path, ruleset) for path in options["armies"] or ())
    bots = ["easy"] * ruleset.game.seat_counts.start
    if options["bots"] is not None:
        bots = [bot if is_own(bot) else bot.lower() for bot in BOT.findall(options["bots"])]
    kind = SeriesWithOwnBots if any(map(is_own, bots)) else Series
    series = kind(
        ruleset.id,
        tuple(bots),
        options["seed"],
        entries=armies or None,
        house_rules=house_rules_for(
            ruleset, armies, options["house_rule"], load_format(options["format"], ruleset)
        ),
        swap=options["swap"],
        mirror=options["mirror"],
    )
    series.check()
    return series


def load_format(code: str | None, ruleset: Ruleset) -> Format | None:
    if code is None:
        return None
    if ruleset.id not in ARMY_RULESETS:
        raise CommandError(f"{ruleset.name} has no formats.")
    try:
        return read_format(code, ARMY_RULESETS[ruleset.id].id)
    except ArmyError as error:
        raise CommandError(str(error)) from error


def load_army(path: Path, ruleset: Ruleset) -> Army:
    if ruleset.game.entry_type is not Army:
        raise CommandError(f"{ruleset.name} is not played with armies.")
    try:
        with path.open("rb") as file:
            army = read_army(file.read(MAX_ARMY_FILE_BYTES + 1))
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}.") from error
    except ArmyError as error:
        raise CommandError(f"{path}: {error}") from error
    if army.ruleset != ruleset.id:
        raise CommandError(f"{path}: this army is for {army.ruleset}, not {ruleset.id}.")
    return army


def as_json(standings: Standings) -> dict[str, Any]:
    def figures(rate: Rate) -> dict[str, Any]:
        return {**rate._asdict(), "interval": [round(rate.low, 4), round(rate.high, 4)]}

    series = standings.series
    return {
        "games": standings.games,
        "wins": [rate.wins for rate in standings.seats],
        "draws": standings.draws,
        "median_rounds": standings.median_rounds,
        "sides": [
            {"bots": [series.bots[seat] for seat in side], **figures(rate)}
            for side, rate in zip(series.sides, standings.sides, strict=True)
        ],
        "armies": [{"name": name, **figures(rate)} for name, rate in standings.armies.items()],
    }


def as_text(standings: Standings) -> str:
    series = standings.series
    tables = {
        "By seat": [
            (f"Seat {seat + 1}" + ("" if series.swap else f": {player(series, seat)}"), rate)
            for seat, rate in enumerate(standings.seats)
        ]
    }
    if series.swap:
        tables["By side"] = [
            (" and ".join(player(series, seat) for seat in side), rate)
            for side, rate in zip(series.sides, standings.sides, strict=True)
        ]
    if series.entries is None and standings.armies:
        tables["By army"] = list(standings.armies.items())

    width = max(len(name) for rows in tables.values() for name, _ in rows)
    lines = [f"{series.ruleset.name}: {counted(standings.games, 'battle')}, seed {series.seed}"]
    for title, rows in tables.items():
        lines += ["", f"{title:{width + 2}} {'Wins':>13}     Rate  (95% interval)"]
        for name, rate in rows:
            lines.append(f"  {name:{width}} {f'{rate.wins} of {rate.games}':>13}   {rate}")
    rounds = counted(standings.median_rounds, "round")
    lines += ["", f"{counted(standings.draws, 'draw')}. The median battle took {rounds}."]
    return "\n".join([*lines, *breaches(series)])


def breaches(series: Series) -> Iterator[str]:
    """Of the army files, so that an unfair fight is not taken for a better list."""
    if format := agreed_format(series.game, series.house_rules):
        for army in series.entries or ():
            yield from (f"{army.title}: {breach}" for breach in breaches_of(army, format))


def player(series: Series, seat: int) -> str:
    level = series.bots[seat]
    return f"{series.entries[seat].title} ({level})" if series.entries else level
