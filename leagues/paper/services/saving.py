"""Storing a sheet, whole or not at all, through the services that the table uses."""

import uuid
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cached_property
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.base.access import absent, require
from clubs.base.features import require_switched_on
from clubs.base.locks import lock_club, lock_games
from clubs.base.refusals import Conflict, Invalid, id_reused
from clubs.models import Club, Player, Role, User
from clubs.names import name_key
from clubs.people.services import merged_ids, players_by_key, save_player
from games import services
from games.models import Evening, Game
from games.replay import log_of, refereed, start_of
from games.services import Plan
from games.writer import LogWriter
from leagues.money.models import Fine
from leagues.money.services.closings import closing_of
from leagues.money.services.fines import give_fine, withdraw_fine
from leagues.paper.services import sheets
from leagues.paper.services.correcting import corrections, recorded_in_detail
from leagues.paper.services.rows import SheetGame, entries_of
from leagues.paper.services.sheets import FineMark, Guest, ScoreSheet


@transaction.atomic
def save_sheet(
    user: User | None, club: Club, sheet: ScoreSheet, *, with_host: bool = False
) -> bool:
    """Store the sheet, and return whether anything changed. What it leaves out stays."""
    require(user, club.pk, Role.SCOREKEEPER)
    require_switched_on(club, "paper")
    sheets.check_size(len(sheet.games), len(sheet.fines))
    refuse_future(club, sheet.date)
    lock_games(sheets.games_on(club, sheet.date).exclude(status=Game.Status.VOID))
    lock_club(club.pk)
    saving = _Saving(user, club, sheets.read_sheet(club, sheet.date), sheet.version)
    try:
        saving.add_guests(sheet.guests)
        saving.take_games(sheet.games)
        saving.take_fines(sheet.fines)
        if with_host:
            saving.take_host(sheet.host)
    except _Stale:
        detail = _("This evening has changed meanwhile. Look at it again before you save.")
        raise Conflict("stale_version", detail, "version") from None
    # With what was there, the date must still fit on a sheet.
    games = sheets.standing_games(club, sheet.date)
    sheets.check_size(len(games), len(sheets.fines_on(club, sheet.date)))
    if saving.stored.games and not games and closing_of(club.pk, sheet.date):
        detail = _("Reopen the evening before you strike out all games, or everyone is absent.")
        raise Conflict("evening_closed", detail, "games")
    return saving.changed


def refuse_future(club: Club, day: date) -> None:
    if day > club.today():
        raise Invalid("in_the_future", _("This evening has not been played yet."), "date")


class _Stale(Exception):
    """The sheet changed meanwhile. A refusal would be blamed on the line that noticed it."""


class _Saving:
    """One locked date while it takes a sheet."""

    def __init__(self, user: User | None, club: Club, stored: ScoreSheet, version: str) -> None:
        self.user, self.club, self.stored, self.version = user, club, stored, version
        self.who = merged_ids(club.pk)
        self.changed = False

    @property
    def day(self) -> date:
        return self.stored.date

    def begin_change(self) -> None:
        """A sheet that is sent twice has an old version too, but changes nothing."""
        if self.version != self.stored.version:
            raise _Stale
        self.changed = True

    @cached_property
    def evening(self) -> Evening:
        known = sheets.evenings_on(self.club, self.day).first()
        return known or services.save_evening(self.user, Evening(club=self.club, date=self.day))

    def player(self, id: UUID | str, attr: str = "players") -> UUID:
        if UUID(str(id)) not in self.who:
            raise absent(attr)
        return self.who[UUID(str(id))]

    def add_guests(self, guests: Sequence[Guest]) -> None:
        """A name that the club knows is that player."""
        for index, guest in enumerate(guests):
            if guest.id in self.who:
                continue
            with refereed(within=f"guests.{index}"):
                player = players_by_key(self.club.pk).get(name_key(guest.name))
                if player is None:
                    self.begin_change()
                    if Player.with_entrants.filter(id=guest.id).exists():
                        raise id_reused()
                    new = Player(id=guest.id, club=self.club, name=guest.name, guest=True)
                    player = save_player(self.user, new)
            self.who[guest.id] = player.pk

    def take_games(self, rows: Sequence[SheetGame]) -> None:
        stored = {row.id: row for row in self.stored.games}
        known = set(sheets.games_on(self.club, self.day).values_list("id", flat=True))
        elsewhere = Game.with_tournaments.filter(id__in={row.id for row in rows} - known)
        taken = set(elsewhere.values_list("id", flat=True))
        drafts: list[LogWriter] = []
        for index, posted in enumerate(rows):
            with refereed(self.club.pk, within=f"games.{index}"):
                row = posted.renamed(lambda id: str(self.player(id)))
                while _reseated(row.id) in known:
                    row = replace(row, id=_reseated(row.id))
                before = stored.get(row.id)
                if row.says_the_same(before) if before else row.void:
                    continue
                self.begin_change()
                if before:
                    drafts += self._correct(before, row)
                elif row.id in known or row.id in taken:
                    raise id_reused()
                else:
                    drafts.append(self._draft(row, drafts))
        if drafts:
            services.store_games(self.user, self.club, drafts)

    def _draft(self, row: SheetGame, drafts: Sequence[LogWriter]) -> LogWriter:
        entries = entries_of(row, services.rules_of(self.club))
        plan = Plan(self.evening, row.players, entries=entries, id=row.id)
        draft = services.draft_game(self.user, self.club, plan)
        if row.before:
            draft.game.created_at = self._just_before(row.before, drafts)
        return draft

    def _just_before(self, game_id: UUID, drafts: Sequence[LogWriter]) -> datetime:
        """The sheet and the pot take games in the order in which they began."""
        began = dict(sheets.games_on(self.club, self.day).values_list("id", "created_at"))
        if game_id not in began:
            raise absent("before")
        following, order = began[game_id], list(began.values())
        if list(began)[order.index(following)] != game_id:
            detail = _("These games were stored without times, so a line can only go after them.")
            raise Conflict("no_place", detail, "before")
        earlier = [at for at in [*order, *(d.game.created_at for d in drafts)] if at < following]
        previous = max(earlier, default=following - timedelta(seconds=1))
        return previous + (following - previous) // 2

    def _correct(self, before: SheetGame, row: SheetGame) -> list[LogWriter]:
        """Returns the game that takes this one's place, if one has to."""
        game = Game.objects.get(id=row.id)
        if {*row.players} != {*before.players} and not row.void:
            return [self._reseat(game, before, row)]
        log = log_of(game)
        # The log names a merged player by the id that sat down.
        seats = {str(self.player(seat)): seat for seat in log.state.players}
        posted = corrections(game, log, row.renamed(lambda id: seats.get(id, id)))
        if posted:
            services.add_entries(self.user, game.pk, posted)
        return []

    def _reseat(self, game: Game, before: SheetGame, row: SheetGame) -> LogWriter:
        """No entry changes who began a game, so it is voided and begun anew."""
        if before.editable != "all":
            raise recorded_in_detail()
        plan = Plan(
            game.evening,
            row.players,
            house_rules=game.house_rules,
            entries=entries_of(row, start_of(game).rules),
            creates_debts=game.creates_debts,
            id=_reseated(game.pk),
        )
        draft = services.draft_game(self.user, self.club, plan)
        # That keeps its place on the sheet, and in the pot.
        draft.game.created_at = game.created_at
        note = _("Entered again on the sheet, with other players")
        services.void_games(self.user, self.club, [game.pk], note)
        return draft

    def take_fines(self, marks: Sequence[FineMark]) -> None:
        stored = {mark.id: mark for mark in self.stored.fines}
        for index, posted in enumerate(marks):
            with refereed(within=f"fines.{index}"):
                mark = replace(posted, player=self.player(posted.player, "player"))
                before = stored.get(mark.id)
                if mark == before or (mark.withdrawn and not before):
                    continue
                self.begin_change()
                if mark.withdrawn:
                    withdraw_fine(self.user, Fine.objects.get(id=mark.id))
                else:
                    self._give(mark)

    def _give(self, mark: FineMark) -> None:
        if Fine.objects.filter(id=mark.id).exists():
            raise id_reused()
        kind = sheets.fine_types_of(self.club).filter(id=mark.fine_type).first()
        if kind is None:
            raise absent("fine_type")
        fine = Fine(id=mark.id, club=self.club, player_id=mark.player, fine_type=kind)
        fine.evening, fine.quantity = self.evening, mark.quantity
        fine.amount = mark.amount  # type: ignore[assignment]
        give_fine(self.user, fine)

    def take_host(self, posted: UUID | None) -> None:
        host = posted and self.player(posted, "host")
        # An evening that this sheet has begun may have got its host from the calendar.
        if host == self.stored.host and not (self.changed and self.stored.evening is None):
            return
        self.begin_change()
        # Of a date's evenings, the first that names a host counts.
        for evening in {self.evening, *sheets.evenings_on(self.club, self.day)}:
            evening.host_id = host
            services.save_evening(self.user, evening)


def _reseated(id: UUID) -> UUID:
    """The id of the game that replaces this one. A sheet that is sent twice finds it again."""
    return uuid.uuid5(id, "reseated")
