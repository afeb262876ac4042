"""What a real table shows and offers in every game: laying out, questions and corrections."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from battles.engine.controls import NOTHING_PICKED, Choice, Entry, Selection
from battles.engine.events import Event
from battles.engine.real.actions import Cancel, Correct, Distance, Faces, Pick, Say, Total, UseDice
from battles.engine.real.game import DICE_MODES, Figure, RealState, RealTable, side_id
from battles.engine.real.questions import HowFar, HowMuch, Question, Which, WhichFaces, YesOrNo
from battles.engine.scenes import Card, Scene, Surface

REAL_TABLE = Surface("A real table", 1, 1, art="")
BACK = Choice("Back", pick=NOTHING_PICKED)
FIX = "fix"  # The pick that the page's own button makes. A piece and a figure may follow it.
_DICE = "dice"

AnyRealTable = RealTable[Any, Any]


class RealBoard(ABC):
    """A game gives its pieces, what to lay out, and the choices of a turn."""

    @abstractmethod
    def scene(self, game: Any, state: Any) -> Scene:
        """Of the game's own state. Whatever it says of places is dropped."""

    @abstractmethod
    def lay_out(self, game: Any, state: Any) -> Sequence[Card]: ...

    @abstractmethod
    def turn(self, game: Any, state: Any, pick: str) -> Selection: ...

    def piece_of(self, unit: int) -> str:
        """The id in the scene of a unit that a question names."""
        return str(unit)

    def draw(self, game: Any, state: RealState[Any]) -> Scene:
        scene = self.scene(game, state.game)
        pieces = tuple(replace(piece, at=None) for piece in scene.pieces)
        scene = replace(scene, surface=REAL_TABLE, pieces=pieces, scenery=(), areas=())
        if state.dice is None:
            cards = tuple(self.lay_out(game, state.game))
            return replace(scene, status="Laying out", lay_out=cards, reminders=())
        return scene

    def select(self, game: Any, state: RealState[Any], pick: str, *, exact: bool) -> Selection:
        if state.dice is None:
            modes = DICE_MODES.items()
            return Selection(
                choices=[Choice(label, UseDice(id), primary=id == "phone") for id, label in modes]
            )
        if state.attempt:
            return self._asking(game, state, state.attempt.question)
        if pick == _DICE:
            others = [Choice(label, UseDice(id)) for id, label in DICE_MODES.items()]
            choices = [each for each in others if each.action.dice != state.dice]
            return Selection(f"{DICE_MODES[state.dice]}. Change to:", [*choices, BACK])
        if pick.startswith(FIX):
            return _fixing(game.correctable(state), *pick.split(" ")[1:])
        selection = self.turn(game, state.game, pick)
        if pick == NOTHING_PICKED:
            selection.tools = [Choice("Fix", pick=FIX), Choice("Dice", pick=_DICE)]
        return selection

    def _asking(self, game: AnyRealTable, state: RealState[Any], question: Question) -> Selection:
        legal = list(game.options(state))
        selection = _answers(question)
        choices = [each for each in selection.choices if each.action in legal]
        if UseDice("phone") in legal:
            choices.append(Choice("Let the phone roll", UseDice("phone")))
        if Cancel() in legal:
            refused = [each.label for each in selection.choices if each.action not in legal]
            choices.append(Choice(_way_out(question, refused), Cancel()))
        first, *others = [*map(self.piece_of, question.about)] or [""]
        looks = dict.fromkeys(others, "target") | selection.looks
        return replace(selection, choices=choices, selected=first, looks=looks)


def with_reminders(scene: Scene, events: Sequence[Event], names: Sequence[str]) -> Scene:
    """What a move leaves to be done by hand stays in view until the next."""
    pieces, chores = {piece.id: piece.name for piece in scene.pieces}, []
    for event in events:
        if meal := event.meal:
            onlooker = "The referee" if meal.referee else "The audience"
            eater = onlooker if meal.eater is None else names[meal.eater]
            chores.append(f"{eater} gets {meal.helping}, from {pieces[event.piece]}.")
        elif event.kind == "remind":
            chores.append(event.text)
    return replace(scene, reminders=(*chores, *scene.reminders))


def _answers(question: Question) -> Selection:
    match question:
        case YesOrNo(yes, no):
            return Selection(choices=[Choice(no, Say(False)), Choice(yes, Say(True))])
        case HowFar(bands):
            choices = [Choice(it.label, Distance(it.inches), detail=it.detail) for it in bands]
            return Selection(choices=choices)
        case Which(among, just_one=True):
            taps = {str(it.unit): Choice(it.name, Pick((it.unit,))) for it in among}
            return Selection(
                choices=[*taps.values()], taps=taps, looks=dict.fromkeys(taps, "ready")
            )
        case Which(among):
            units = {str(it.unit): it.detail for it in among}
            entry = Entry("units", Pick(()), "units", units=units)
            return Selection(looks=dict.fromkeys(units, "ready"), entry=entry)
        case WhichFaces(count, sides):
            return Selection(entry=Entry("faces", Faces(()), "faces", 1, sides, count))
        case HowMuch(least, most) if question.is_short:
            return Selection(choices=[Choice(str(n), Total(n)) for n in range(least, most + 1)])
    entry = Entry("number", Total(0), "amount", question.least, question.most, value=question.least)
    return Selection(entry=entry)


def _way_out(question: Question, refused: list[str]) -> str:
    """An answer that rules the action out comes to the same as dropping it."""
    if isinstance(question, HowFar):
        return "Farther, or never mind"
    return (
        f"{refused[0]}, or never mind"
        if isinstance(question, YesOrNo) and refused
        else "Never mind"
    )


def _fixing(figures: list[Figure], piece: str = "", figure: str = "") -> Selection:
    if not figures:
        return Selection("Answer the question first. Then anything can be corrected.", [BACK])
    own = [each for each in figures if each.piece == piece]
    taps = {each.piece: Choice(f"Fix {each.owner}", pick=f"{FIX} {each.piece}") for each in figures}
    if not own:
        hint = "Tap whatever the phone has wrong. The log will show the change."
        scores = [each for each in figures if each.piece in map(side_id, range(2))]
        sides = [
            Choice(f"{it.label} of {it.owner}", pick=f"{taps.pop(it.piece).pick} {it.id}")
            for it in scores
        ]
        return Selection(hint, [*sides, BACK], taps=taps, looks=dict.fromkeys(taps, "ready"))
    if chosen := next((each for each in own if each.id == figure), None):
        action = Correct(piece, chosen.id, chosen.value)
        choices = [Choice("Back", pick=f"{FIX} {piece}")]
        if chosen.is_health and chosen.value:
            choices.append(Choice("All gone: the dog ate it", replace(action, to=0)))
        entry = Entry("number", action, "to", 0, chosen.most, value=chosen.value)
        hint = f"{chosen.owner}. {chosen.label}, of {chosen.most}:"
        return Selection(hint, choices, selected=piece, entry=entry)
    choices = [*map(_correction, own), Choice("Back", pick=FIX)]
    return Selection(f"What is wrong with {own[0].owner}?", choices, selected=piece, taps=taps)


def _correction(figure: Figure) -> Choice:
    label = f"{figure.label}: {figure.in_words(figure.value)}"
    if not figure.is_switch:
        return Choice(label, pick=f"{FIX} {figure.piece} {figure.id}", primary=figure.is_health)
    return Choice(label, Correct(figure.piece, figure.id, 1 - figure.value))
