import threading
from unittest.mock import MagicMock, patch

from battles.live import postgres


def test_a_listener_outlives_any_error_and_logs_it_once(caplog):
    stopped, listener = threading.Event(), MagicMock()
    listener.__enter__().notifies.side_effect = lambda timeout: stopped.set() or []
    with (
        patch.object(
            postgres, "_connect", side_effect=[KeyError("odd"), KeyError("odd"), listener]
        ),
        patch.object(postgres, "RETRY_SECONDS", 0),
    ):
        postgres._keep_listening(stopped)
    lost, back = caplog.messages
    assert ("odd" in lost, "are back" in back) == (True, True)
