from concurrent.futures import BrokenExecutor
from datetime import timedelta
from unittest.mock import Mock

import pytest

from battles.lab import jobs
from battles.lab.experiment import Experiment, Findings, Record
from battles.lab.jobs import LabBusy, start_job, work_until_idle
from battles.lab.report import Report
from battles.models import LabJob
from tests.battles.lab.armies import CRUMBS, GIANTS, TWINS

Status = LabJob.Status


def saved(job):
    return LabJob.objects.get(pk=job.pk)


@pytest.fixture
def job(guest):
    return start_job(guest.player, GIANTS, [CRUMBS], games=4)


def test_a_job_counts_wins_and_what_each_unit_destroyed_from_either_seat(job, pool):
    work_until_idle(pool)
    job = saved(job)
    assert (job.status, job.findings.records) == (Status.DONE, (Record(wins=4),))
    (slab,) = Report(job.experiment, job.findings).earnings
    assert (slab.earned, slab.cost) == (5, 120)


def test_how_the_work_is_cut_up_does_not_change_the_findings(guest, pool, monkeypatch):
    job = start_job(guest.player, TWINS, [TWINS, GIANTS], games=6)
    work_until_idle(pool)
    monkeypatch.setattr("battles.lab.experiment.CHUNK_SECONDS", 60)
    whole = job.experiment.play_chunk(job.experiment.no_findings())
    pieces = saved(job).findings
    assert (pool.chunks, pieces.records, pieces.earned) == (6, whole.records, whole.earned)
    assert [record.rate.games for record in whole.records] == [4, 2]


def test_jobs_take_turns(job, new_guest, pool):
    other = start_job(new_guest().player, GIANTS, [CRUMBS], games=4)
    leads = []
    pool.after_chunk = lambda: leads.append(saved(job).played - saved(other).played)
    work_until_idle(pool)
    assert leads == [0] * 8


def test_cancelling_stops_the_work_and_keeps_what_was_found(job, pool):
    pool.after_chunk = lambda: pool.chunks == 2 and job.stop(Status.CANCELLED)
    work_until_idle(pool)
    assert (saved(job).status, saved(job).played, pool.chunks) == (Status.CANCELLED, 1, 2)


def test_two_processes_cannot_claim_or_count_one_chunk(job):
    here, there = saved(job), saved(job)
    assert (here.claim(), there.claim()) == (True, False)
    here.record(Findings((Record(wins=2),), (10,)))
    there.record(Findings((Record(wins=1),), (5,)))
    assert saved(job).played == 2


def test_a_job_that_a_dead_process_held_carries_on_from_where_it_was(job, pool, monkeypatch):
    job.record(job.experiment.play_chunk(job.findings))
    monkeypatch.setattr("battles.models.lab.HOLD", timedelta(milliseconds=50))
    monkeypatch.setattr(jobs, "LOOK_EVERY_SECONDS", 0.01)
    assert saved(job).claim()
    work_until_idle(pool)
    assert (saved(job).status, saved(job).played, pool.chunks) == (Status.DONE, 4, 3)


def test_a_job_is_left_to_resume_when_the_server_stops(job):
    work_until_idle(Mock(submit=Mock(side_effect=RuntimeError)))
    assert saved(job).is_running


def test_a_job_ends_when_it_has_used_its_time(job, pool, monkeypatch):
    monkeypatch.setattr("battles.models.lab.MAX_EXPERIMENT_SECONDS", 0)
    work_until_idle(pool)
    assert (saved(job).status, saved(job).played) == (Status.OUT_OF_TIME, 1)


def test_a_battle_that_drags_on_is_cut_short(job, pool, monkeypatch):
    monkeypatch.setattr("battles.lab.experiment.MAX_BATTLE_SECONDS", -1)
    work_until_idle(pool)
    assert (saved(job).status, saved(job).played) == (Status.TOO_SLOW, 0)


@pytest.mark.parametrize(
    ("fault", "status"), [(KeyError, Status.FAILED), (BrokenExecutor, Status.OUT_OF_TIME)]
)
def test_a_job_that_keeps_failing_or_killing_its_worker_ends(job, pool, fault, status):
    pool.after_chunk = Mock(side_effect=fault)
    work_until_idle(pool)
    assert saved(job).status == status


def test_the_queue_is_bounded_for_a_player_and_for_the_site(job, new_guest, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_JOBS", 3)
    start_job(job.owner, GIANTS, [CRUMBS])
    with pytest.raises(LabBusy, match="You have 2"):
        start_job(job.owner, GIANTS, [CRUMBS])
    start_job(new_guest().player, GIANTS, [CRUMBS])
    with pytest.raises(LabBusy, match="full"):
        start_job(new_guest().player, GIANTS, [CRUMBS])
    job.stop(Status.CANCELLED)
    assert start_job(job.owner, GIANTS, [CRUMBS]).is_running


@pytest.mark.parametrize(
    ("record", "verdict"),
    [
        (Record(40, 100, 10), "wins more"),
        (Record(10, 0, 40), "loses more"),
        (Record(7, 0, 3), "Too close"),
        (Record(0, 9, 0), "Too close"),
    ],
)
def test_a_verdict_needs_the_interval_to_clear_a_half(record, verdict):
    experiment = Experiment(GIANTS, (CRUMBS,), "easy", games=200, seed=0)
    assert verdict in Report(experiment, Findings((record,), (0,))).verdict
