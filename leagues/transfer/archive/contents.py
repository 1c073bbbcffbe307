"""What an archive holds. A test fails for a model or field that is named nowhere here.

Names of tables and fields are the archive's format: old archives must stay readable.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.apps import apps
from django.db.models import Model, QuerySet

CREATED = "id fingerprint created_at"
WITHDRAWABLE = f"{CREATED} club entered_by withdrawn_at withdrawn_by"
PARTIES = "club debtor creditor unit amount"


@dataclass(frozen=True)
class Table:
    name: str
    label: str
    names: str
    club_path: str = "club"

    @cached_property
    def model(self) -> type[Model]:
        return apps.get_model(self.label)

    @property
    def fields(self) -> list[str]:
        return self.names.split()

    @cached_property
    def model_fields(self) -> dict[str, Any]:
        return {name: self.model._meta.get_field(name) for name in self.fields}

    def rows(self, club_id: UUID) -> QuerySet[Any]:
        return self.model._base_manager.filter(**{self.club_path: club_id})


TABLES = (
    Table("club", "clubs.Club", f"{CREATED} name house_rules hand_names timezone depth", "id"),
    Table(
        "players",
        "clubs.Player",
        f"{CREATED} club name key nicknames guest guest_until active merged_into anonymised_at",
    ),
    Table("periods", "clubs.Period", f"{CREATED} player starts_on ends_on", "player__club"),
    Table("evenings", "games.Evening", f"{CREATED} club date venue"),
    Table(
        "games",
        "games.Game",
        f"{CREATED} club evening number house_rules seating starter creates_debts "
        "version status loser durchmarsch",
    ),
    Table("entries", "games.Entry", "id game number data author created_at", "game__club"),
    Table(
        "seasons",
        "leagues.Season",
        f"{CREATED} club name starts_on ends_on scoring weights min_games best_evenings "
        "rank_guests closed_at frozen",
    ),
    Table("season_events", "leagues.SeasonEvent", "season action note author at", "season__club"),
    Table("units", "leagues.Unit", f"{CREATED} club code name"),
    Table("bank_account", "leagues.BankAccount", f"{CREATED} club holder iban"),
    Table(
        "tariffs",
        "leagues.Tariff",
        f"{WITHDRAWABLE} starts_on monthly_dues guest_fee absence absence_fee excused_fee "
        "excused_percent",
    ),
    Table("prices", "leagues.Price", "tariff event hand amount unit to", "tariff__club"),
    Table("fine_types", "leagues.FineType", f"{CREATED} club name kind amount unit per active"),
    Table(
        "fines",
        "leagues.Fine",
        f"{WITHDRAWABLE} player fine_type evening date quantity name unit amount note",
    ),
    Table("closings", "leagues.Closing", f"{WITHDRAWABLE} evening"),
    Table("roster_places", "leagues.RosterPlace", "closing player mark", "closing__club"),
    Table(
        "vouchers",
        "leagues.Voucher",
        f"{CREATED} {PARTIES} kind date price cash note reverses entered_by",
    ),
    Table("ledger", "leagues.LedgerEntry", f"{PARTIES} date cause source hand reversal booked_at"),
    Table(
        "imports",
        "records.Import",
        f"{CREATED} club file_name author games balances creates_debts added_players spellings "
        "taken_back_at",
    ),
    Table("imported_games", "records.ImportedGame", "game source date players", "source__club"),
    Table("imported_balances", "records.ImportedBalance", "voucher source", "source__club"),
)

# Of a user only the name travels, as the author of entries: see `authors`.
CREDENTIALS = {
    "clubs.User",
    "clubs.Membership",
    "clubs.Invitation",
    "clubs.Attempt",
    "leagues.PublicLink",
}
# Made again by the restore, like the numbers of rows that the database counts itself.
DERIVED = {
    "clubs.Change",
    "games.Game.state",
    "games.Seat",
    "games.Half",
    "games.Round",
    "games.Roll",
    "leagues.Books",
    "leagues.Tally",
    "leagues.Standings",
    "leagues.CoursePoint",
    "leagues.Balance",
    "leagues.DuesMark",
}
