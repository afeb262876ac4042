"""The odds calculator and the lab."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from armybuilder.models import Army
from armybuilder.players.identity import current_player, ensure_player
from armybuilder.players.rate_limits import rate_limited
from armybuilder.rules.armies.army import DEFAULT_RULESET
from armybuilder.rules.armies.samples import all_samples
from armybuilder.rules.rulesets.base import ArmyRuleset
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from battles.engine.contract import BadSetup
from battles.forms.calculator import CalculatorForm
from battles.forms.lab import lab_form_for
from battles.lab import jobs
from battles.lab.report import Report
from battles.models import LabJob

JOBS_LISTED = 10


@require_safe
@never_cache  # The same address must roll new dice.
def calculator(request: HttpRequest) -> HttpResponse:
    ruleset = _ruleset_asked_for(request)
    form = CalculatorForm(request.GET.dict(), ruleset.id, current_player(request))
    calculation = form.calculation()
    context = {
        "rulesets": ARMY_RULESETS.values(),
        "ruleset": ruleset,
        "form": form,
        "calculation": calculation,
        "rolled": calculation.roll() if calculation and "roll" in request.GET else [],
    }
    part = "#sides" if request.headers.get("HX-Target") == "sides" else "#changes"
    fragment = part if _wants_fragment(request) else ""
    return render(request, f"battles/lab/calculator.html{fragment}", context)


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited("lab tests", per_minute=20)
def new(request: HttpRequest) -> HttpResponse:
    ruleset, player = _ruleset_asked_for(request), current_player(request)
    data = request.POST if request.method == "POST" else None
    form = lab_form_for(ruleset.id)(data, player=player, initial=request.GET.dict())
    if form.is_valid():
        with transaction.atomic():  # A refusal still commits, and so wakes the lab.
            try:
                return redirect(form.start(ensure_player(request)))
            except (BadSetup, jobs.LabBusy) as refusal:
                form.add_error(None, str(refusal))
    context = {
        "rulesets": ARMY_RULESETS.values(),
        "ruleset": ruleset,
        "form": form,
        "jobs": player.lab_jobs.all()[:JOBS_LISTED] if player else [],
    }
    return render(request, "battles/lab/new.html", context)


@require_safe
@never_cache
def job(request: HttpRequest, job_id: str) -> HttpResponse:
    """Anyone with the link can follow a job. Looking at one that was cut off resumes it."""
    job = get_object_or_404(LabJob, pk=job_id)
    if job.is_running:
        jobs.wake()
    elif _wants_fragment(request):
        return HttpResponseClientRefresh()
    context = {
        "job": job,
        "report": Report(job.experiment, job.findings),
        "is_owner": job.is_owned_by(current_player(request)),
    }
    fragment = "#progress" if _wants_fragment(request) else ""
    return render(request, f"battles/lab/job.html{fragment}", context)


@require_POST
def cancel(request: HttpRequest, job_id: str) -> HttpResponse:
    job = get_object_or_404(LabJob, pk=job_id)
    if not job.is_owned_by(current_player(request)):
        raise PermissionDenied("Only whoever started this test can cancel it.")
    job.stop(LabJob.Status.CANCELLED)
    return redirect(job)


def _ruleset_asked_for(request: HttpRequest) -> ArmyRuleset[Any]:
    """That of `?army=`, which is an id or a sample's slug; or else `?ruleset=`."""
    if key := request.GET.get("army"):
        if not key.isprintable():
            raise Http404
        army = all_samples().get(key) or get_object_or_404(Army, id=key)
        return ARMY_RULESETS[army.ruleset]
    return ARMY_RULESETS.get(request.GET.get("ruleset", ""), ARMY_RULESETS[DEFAULT_RULESET])


def _wants_fragment(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers and "HX-History-Restore-Request" not in request.headers
