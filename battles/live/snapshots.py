"""A battle at one moment, with what has been worked out for its viewers."""

import asyncio
from functools import cached_property

from armybuilder.models import Player
from battles.api.frames import program_frame
from battles.live.controls import controls_from_packed
from battles.live.database import read
from battles.live.process_pools import controls_pool, run_in
from battles.models import Battle, Seat
from battles.table.cautions import NO_CAUTIONS, Cautions, cautions_for, is_served
from battles.table.viewers import LatestFrame


class Snapshot(LatestFrame):
    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self._for_programs: dict[Seat | None, bytes] = {}
        self._all_controls: asyncio.Task[bytes] | None = None

    def for_program(self, seat: Seat | None) -> bytes:
        if seat not in self._for_programs:
            shared = self.shared if self.battle.number else None
            self._for_programs[seat] = program_frame(self.battle, seat, shared)
        return self._for_programs[seat]

    async def cautions(self, viewer: Player | None) -> Cautions:
        """A player's are never kept, as their diet or what is known of a snack can change."""
        if not is_served(self.battle, viewer):
            return NO_CAUTIONS
        return await read(cautions_for, self.battle, viewer) if viewer else self._visitors_cautions

    @cached_property
    def _visitors_cautions(self) -> Cautions:
        return cautions_for(self.battle, None)

    @property
    def packed(self) -> tuple[bytes, bytes, bytes]:
        """The setup, what was derived from it and the position, for another process."""
        battle = self.battle
        setup, derived = bytes(battle.packed_setup), bytes(battle.packed_derived)
        return setup, derived, bytes(battle.latest.packed_position)

    async def all_controls(self) -> bytes | None:
        """None if the battle moves on first."""
        if self._all_controls is None:
            work = run_in(controls_pool, controls_from_packed, self.battle.game_id, *self.packed)
            self._all_controls = asyncio.create_task(work)
        await asyncio.wait([self._all_controls])
        return None if self._all_controls.cancelled() else self._all_controls.result()

    def abandon(self) -> None:
        """So that a quick player leaves no queue in the pool for others to wait behind."""
        if self._all_controls:
            self._all_controls.cancel()
