"""Running the lab's jobs. One thread feeds their chunks to the lab's processes and saves them."""

import logging
import secrets
import threading
import time
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait

import msgspec
from django.db import connection, transaction
from msgspec.structs import replace

from armybuilder import models
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.formats import format_of, in_format
from battles.engine.contract import BadSetup
from battles.lab.experiment import MAX_BATTLE_SECONDS, Experiment, Findings, TooSlow
from battles.live.process_pools import lab_pool
from battles.models import LabJob

logger = logging.getLogger(__name__)

MAX_GAMES = 1000
MAX_JOBS = 12
MAX_JOBS_A_PLAYER = 2
LOOK_EVERY_SECONDS = 1

_has_work = threading.Event()
_started = threading.Lock()


class LabBusy(Exception):
    """The queue is full. The message tells the player what to do."""


def start_job(
    owner: models.Player,
    army: Army,
    opponents: Sequence[Army],
    *,
    level: str = "easy",
    games: int = 200,
    source: models.Army | None = None,
) -> LabJob:
    """Queue a job, and see that this process works on it. Raises `BadSetup` or `LabBusy`."""
    if not 1 <= games <= MAX_GAMES:
        raise BadSetup(f"The lab plays from 1 to {MAX_GAMES:,} battles at a time.")
    with_same_rules = tuple(in_format(opponent, format_of(army)) for opponent in opponents)
    experiment = Experiment(army, with_same_rules, level, games, seed=secrets.randbits(32))
    experiment.check()
    wake()  # The queue may be full of jobs that a restart cut off.
    with transaction.atomic():
        if owner.lab_jobs.running().count() >= MAX_JOBS_A_PLAYER:
            raise LabBusy(f"You have {MAX_JOBS_A_PLAYER} tests running. Wait, or cancel one.")
        if LabJob.objects.running().count() >= MAX_JOBS:
            raise LabBusy(f"The lab is full, with {MAX_JOBS} tests running. Try again in a minute.")
        wake()
        return LabJob.objects.create(
            owner=owner,
            army=source,
            experiment_data=msgspec.to_builtins(experiment),
            findings_data=msgspec.to_builtins(experiment.no_findings()),
        )


def wake() -> None:
    """Have this process work until no job is running. Waking it twice does no harm."""
    transaction.on_commit(_start_thread)


def _start_thread() -> None:
    _has_work.set()
    if _started.acquire(blocking=False):
        threading.Thread(target=_run_thread, name="lab", daemon=True).start()


def _run_thread() -> None:
    while _has_work.wait():
        _has_work.clear()
        try:
            work_until_idle(lab_pool())
        except BrokenExecutor:
            lab_pool.cache_clear()  # A worker was killed, and its pool takes no more work.
            _has_work.set()
        except Exception:
            # The next page to ask after a job wakes the lab again.
            logger.exception("The lab stopped.")
        finally:
            connection.close()


def work_until_idle(pool: Executor) -> None:
    """Keep one chunk of each running job in the pool, so that jobs take turns."""
    chunks: dict[Future[Findings], LabJob] = {}
    while LabJob.objects.running().exists() or chunks:
        held = [job.pk for job in chunks.values()]
        LabJob.objects.filter(pk__in=held).hold()
        for job in LabJob.objects.unattended().exclude(pk__in=held):
            if job.claim():
                try:
                    chunks[pool.submit(job.experiment.play_chunk, job.findings)] = job
                except BrokenExecutor:
                    raise
                except RuntimeError:
                    return  # The server is stopping.
        if not chunks:
            time.sleep(LOOK_EVERY_SECONDS)  # Another process has them, for as long as it lives.
        for chunk in wait(chunks, LOOK_EVERY_SECONDS, FIRST_COMPLETED).done:
            _save_chunk(chunks.pop(chunk), chunk)


def _save_chunk(job: LabJob, chunk: Future[Findings]) -> None:
    if chunk.cancelled():
        return
    try:
        job.record(chunk.result())
    except TooSlow:
        job.stop(LabJob.Status.TOO_SLOW)
    except BrokenExecutor:
        # It is tried again, and charged for, so that a job that kills its worker still ends.
        spent = job.findings.seconds + MAX_BATTLE_SECONDS
        job.record(replace(job.findings, seconds=spent))
    except Exception:
        logger.exception("Lab job %s failed.", job.pk)
        job.stop(LabJob.Status.FAILED)
