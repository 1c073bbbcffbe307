"""A club with a row in every table of the archive, and what its members would see of it."""

from datetime import date
from importlib import import_module
from pkgutil import iter_modules

import msgspec

from clubs.models import Period
from clubs.people.services import anonymise, merge_players, save_period
from games.models import Game
from games.text import game_as_text
from leagues.money.models import (
    Balance,
    BankAccount,
    Closing,
    Fine,
    FineType,
    Price,
    Tariff,
    Unit,
    Voucher,
)
from leagues.money.services import bank, closings, fines, tariffs, units, vouchers
from leagues.seasons.models import Season
from leagues.seasons.services.seasons import close_season, save_season
from leagues.seasons.services.tables import standings
from leagues.settlement.services import settle
from tests import furnishings
from tests.leagues.transfer.files import sample
from tests.leagues.transfer.uploads import imported


def fill(pub):
    """Nothing here depends on today's date, so an old archive of it settles to the same."""
    club, owner, (a, b, c, d) = pub.club, pub.owner.user, pub.players.values()
    units.save_unit(owner, Unit(club=club, code="crate", name="Kiste"))
    bank.save_account(owner, BankAccount(club=club, holder="Anker", iban="DE89370400440532013000"))
    prices = [*tariffs.one_drink_each(), Price(event="mat", amount=10, unit="cent", to="kitty")]
    tariff = Tariff(club=club, starts_on=date(2026, 1, 1), absence="flat", absence_fee=200)
    prices.append(Price(event="games", filters={"players": 3}, amount=5, unit="cent", to="pot"))
    tariff.pot_won_by, tariff.due_days = {"event": "finals_survived"}, 14
    tariffs.add_tariff(owner, tariff, prices)
    save_period(owner, Period(player=a, starts_on=date(2025, 1, 1)))
    imported(pub, sample("games.csv"))
    imported(pub, "Name;Betrag;Datum\nA;12,50 €;1.1.26\nB;1 Kiste;1.1.26")

    game = pub.game("ABC", "A 663 1+41 11+5, B 665, C 221\nC half\nB half\nB result")
    path = f"games/{game.id}/entries/"
    pub.owner.create(path, type="undo")
    pub.owner.create(path, type="result", loser=str(c.id))
    running = pub.game("AB", day=date(2026, 3, 13))
    pub.member.create(f"games/{running.id}/rolls/", player=str(a.id), dice=[6, 6, 3])
    late = fines.save_fine_type(owner, FineType(club=club, name="Zu spät", amount=100))
    fines.give_fine(owner, Fine(club=club, player=b, fine_type=late, evening=game.evening))
    closings.close_evening(owner, Closing(club=club, evening=game.evening))
    paid = Voucher(
        club=club, kind="payment", debtor=a, unit="cent", amount=500, date=date(2026, 2, 1)
    )
    paid.method = "bank"
    vouchers.enter_voucher(owner, paid)
    vouchers.reverse_voucher(owner, Voucher(club=club, reverses=paid))
    settle(club.id)

    for feature in iter_modules(furnishings.__path__):
        module = import_module(f"{furnishings.__name__}.{feature.name}")
        if hasattr(module, "add_to_archive"):
            module.add_to_archive(pub)

    winter = Season(club=club, name="Winter", starts_on=date(2026, 1, 1), ends_on=date(2026, 2, 28))
    close_season(owner, save_season(owner, winter), "Geprüft")
    merge_players(owner, d, club.players.get(name="Käthe"))
    anonymise(owner, club.players.get(name="Cem"))
    settle(club.id)


def seen(club_id):
    seasons = [None, *Season.objects.filter(club=club_id)]
    games = Game.objects.filter(club=club_id).order_by("id")
    balances = Balance.objects.filter(club=club_id)
    return msgspec.to_builtins(
        {
            "games": [
                [g.id, g.status, g.loser_id, g.rolls.count(), game_as_text(g)] for g in games
            ],
            "standings": [standings(club_id, season) for season in seasons],
            "balances": sorted(
                map(str, balances.values_list("debtor", "creditor", "unit", "amount"))
            ),
        }
    )
