from datetime import timedelta
from typing import Any

from django.core.management import call_command
from django.core.management.base import CommandError, CommandParser
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from armybuilder.management.base import ReportingCommand, prepare_database
from armybuilder.models import Player, Throttle
from armybuilder.site.personal_data import erase
from battles.models import Battle, Seat
from battles.nights.models import Night

MOST_DAYS = 36_500


class Command(ReportingCommand):
    help = "Delete guests who have not been seen, and idle battles and nights that are unfinished."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, default=180, help="For how long; 180 by default.")
        parser.add_argument("--dry-run", action="store_true", help="Count, and delete nothing.")

    def handle(self, *args: Any, days: int, dry_run: bool, json: bool, **options: Any) -> None:
        # One day could catch a guest who is playing, and would forget that a key was just used.
        if not 2 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 2 to {MOST_DAYS}.")
        prepare_database()
        cutoff = timezone.now() - timedelta(days=days)
        guests = Player.objects.filter(user=None, last_seen__lt=cutoff)
        # What programs played among themselves is in nobody's list, so nobody else can delete it.
        is_somebodys = Q(host__isnull=False) | Q(
            pk__in=Seat.objects.filter(player__isnull=False).values("battle")
        )
        battles = Battle.objects.exclude(Q(status=Battle.Status.OVER) & is_somebodys).exclude(
            Q(created__gte=cutoff) | Q(moves__created__gte=cutoff)
        )
        nights = Night.objects.filter(is_over=False, changed__lt=cutoff)
        counts = {"guests": guests.count(), "battles": battles.count(), "nights": nights.count()}

        if not dry_run:
            # Each is asked for again under its lock, in case it has just come back to life.
            for battle_id in battles.values_list("pk", flat=True):
                with transaction.atomic():
                    if Battle.objects.select_for_update().filter(pk=battle_id).exists():
                        battles.filter(pk=battle_id).delete()
            for pk in guests.values_list("pk", flat=True):
                with transaction.atomic():
                    if guest := guests.select_for_update(no_key=True).filter(pk=pk).first():
                        erase(guest)
            nights.delete()
            Throttle.objects.filter(updated__lt=cutoff).delete()
            call_command("clearsessions")

        if json:
            self.write_json({**counts, "deleted": not dry_run})
        else:
            self.stdout.write(
                f"{'Would delete' if dry_run else 'Deleted'} abandoned guests, with all they own: "
                f"{counts['guests']}. Idle battles: {counts['battles']}. "
                f"Unfinished nights: {counts['nights']}."
            )
