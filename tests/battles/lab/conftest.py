from concurrent.futures import Executor, Future

import pytest


class InlinePool(Executor):
    """Stands in for the lab's processes. `after_chunk` runs before each chunk is handed back."""

    def __init__(self):
        self.chunks = 0
        self.after_chunk = lambda: None

    def submit(self, function, *arguments):
        self.chunks += 1
        future = Future()
        try:
            future.set_result(function(*arguments))
            self.after_chunk()
        except Exception as error:
            future = Future()
            future.set_exception(error)
        return future


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr("battles.lab.experiment.CHUNK_SECONDS", 0)  # One battle a chunk.
    return InlinePool()
