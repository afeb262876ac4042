"""The process that recognises text. It takes 500 MB, so it runs only while it is in use."""

import multiprocessing
import signal
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from PIL import Image

from armybuilder.snacks.photos.ocr import Looks, look_at
from armybuilder.snacks.photos.opening import UnreadablePhoto

IDLE_SECONDS = 600
MOST_SECONDS = 60
MOST_PHOTOS = 3  # At once. Each holds one of the server's few threads while it waits its turn.


class Worker:
    """Not a process pool, since that cannot stop a job or give back its memory."""

    process: BaseProcess | None = None
    connection: Connection

    def __init__(self) -> None:
        self.queue, self.turn = threading.Semaphore(MOST_PHOTOS), threading.Lock()

    def look_at(self, photo: Image.Image) -> Looks | None:
        if not self.queue.acquire(blocking=False):
            raise UnreadablePhoto("Other photos are being read. Try again in a moment.")
        try:
            with self.turn:
                return self._ask(photo)
        finally:
            self.queue.release()

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.join()

    def _ask(self, photo: Image.Image) -> Looks | None:
        if not (self.process and self.process.is_alive()):
            self._start()
        with suppress(EOFError, OSError):  # It has died, and said why on standard error.
            self.connection.send(photo)
            if self.connection.poll(MOST_SECONDS):
                looks: Looks | None = self.connection.recv()
                return looks
        self.stop()
        raise UnreadablePhoto("The server could not finish reading that photo. Try again.")

    def _start(self) -> None:
        # A fork would copy the server's threads' locks and its database connections.
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=[theirs], daemon=True)
        with theirs:
            self.process.start()


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle.
    with suppress(EOFError, ConnectionError):  # The server has gone.
        while connection.poll(IDLE_SECONDS):
            connection.send(look_at(connection.recv()))


WORKER = Worker()
