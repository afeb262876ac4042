"""Two server processes on a PostgreSQL of the test's own."""

from contextlib import ExitStack

from tests import postgres
from tests.remote import two_at_a_table
from tests.server import Server, free_port


@postgres.needed
def test_two_workers_play_one_battle_through_a_restart_of_the_database(tmp_path):
    def play_a_move():
        mover = next(player for player in players if player.has_the_turn(battle))
        number = mover.play(battle)
        assert [next(stream)["number"] for stream in streams] == [number, number]
        return mover

    with ExitStack() as stack:
        database = stack.enter_context(postgres.OwnServer(free_port()))
        first, second = (
            stack.enter_context(Server(tmp_path, DATABASE_URL=database.url)) for _ in range(2)
        )
        battle, *players = two_at_a_table(first)
        players[1].server = second
        streams = [stack.enter_context(player.frames(battle)) for player in players]
        assert [next(stream)["number"] for stream in streams] == [1, 1]
        assert {play_a_move() for _ in range(8)} == set(players)

        mover = next(player for player in players if player.has_the_turn(battle))
        move = mover.choose(battle)
        database.stop()
        assert mover.post(f"{battle}act/", move).status_code == 503
        database.start()

        assert {play_a_move() for _ in range(8)} == set(players)
        assert mover.number(battle) == 17
        assert "Traceback" not in first.log.read_text()
