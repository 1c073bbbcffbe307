"""A club in its second year to look around in, made through the real services with seeded dice."""

import random
import uuid
from datetime import date, time, timedelta

from dateutil.relativedelta import FR, relativedelta
from django.conf import settings
from django.db import transaction
from django.utils.crypto import get_random_string

from clubs.models import Club, Membership, Period, Player, Role, User
from clubs.people.services import save_period, save_player
from games import services
from games.models import Evening
from games.rules.entries import Entry, HalfEntry, Tally
from games.rules.house_rules import HouseRules
from games.simulation import play_out
from leagues.money.models import CENT, BankAccount, Closing, Fine, FineType, Price, Tariff, Voucher
from leagues.money.services.bank import save_account
from leagues.money.services.closings import close_evening
from leagues.money.services.fines import give_fine, save_fine_type
from leagues.money.services.tariffs import add_tariff
from leagues.money.services.vouchers import enter_voucher
from leagues.planning.models import CalendarRule
from leagues.planning.services.answers import answer
from leagues.planning.services.dates import coming
from leagues.planning.services.rules import save_rule
from leagues.seasons.models import Season
from leagues.seasons.services.seasons import save_season

CLUB_ID = uuid.uuid5(uuid.NAMESPACE_URL, "schocken-league:demo")
USER_ID = uuid.uuid5(CLUB_ID, "owner")
NAMES = "Anna Jörg Cem Käthe Piet Marlene Hans-Jürgen Uwe Şükran Łukasz Gisela Bernd"
VENUE, SEED = "Zum Anker", 1
# One evening a month: a whole season, and five of the next.
EVENINGS = 17
FINES = {"Würfel vom Tisch": 50, "Zu früh aufgedeckt": 50, "Handy am Tisch": 100, "Zu spät": 200}


@transaction.atomic
def ensure_demo() -> tuple[str, str]:
    """Make the demo club unless it is there, and return its user name and password."""
    if not Club.objects.filter(id=CLUB_ID).exists():
        _live_two_seasons()
    user = User.objects.get(id=USER_ID)
    # Kept beside the secret key, so that every start can print it.
    path = settings.DATA_DIR / "demo_password"
    if not path.exists() or not user.has_usable_password():
        path.touch(mode=0o600)
        path.write_text(get_random_string(16))
        user.set_password(path.read_text())
        user.save()
        return user.username, path.read_text()
    password = path.read_text()
    return user.username, password if user.check_password(password) else "(as you changed it)"


def _live_two_seasons() -> None:
    """The seasons are laid around today, so the demo looks the same on any date."""
    club = Club(id=CLUB_ID, name="Zum Anker (Demo)", calendar=True, online=True, shares_money=True)
    services.save_club(None, club)
    days, dice = _third_fridays(club.today()), random.Random(SEED)
    founded = days[0].replace(day=1)
    players = [save_player(None, Player(club=club, name=name)) for name in NAMES.split()]
    for player in players:
        save_period(None, Period(player=player, starts_on=founded))
    owner = _add_owner(players[0])
    _add_seasons(club, founded)
    fines = _add_statute(club, founded)

    evenings = [Evening(club=club, date=day, venue=VENUE) for day in days]
    company = {evening: dice.sample(players, dice.randint(7, 10)) for evening in evenings}
    evenings[-1].note = "Der Wirt hat neue Becher spendiert."
    rota = list(players)
    for evening, present in company.items():
        evening.host = next(player for player in rota if player in present)
        rota.sort(key=lambda player: player == evening.host)
        services.save_evening(None, evening)
    plans = [plan for one in evenings for plan in _games(one, company[one], dice)]
    # Now and then four stay for a last game, and record every roll of it.
    for evening in evenings[-5::2]:
        seats = [str(player.pk) for player in company[evening][:4]]
        plans.append(services.Plan(evening, seats, entries=play_out(HouseRules(), seats, dice)))
    services.start_games(owner, club, plans)

    for evening, present in company.items():
        for kind in dice.choices(fines, weights=[5, 2, 2, 1], k=dice.randint(1, 3)):
            player = dice.choice(present)
            give_fine(owner, Fine(club=club, evening=evening, player=player, fine_type=kind))
        excused = [one.pk for one in players if one not in present and dice.random() < 0.8]
        close_evening(owner, Closing(club=club, evening=evening), excused)
    _keep_the_books(owner, players, days)
    _plan_ahead(club, players)


def _third_fridays(today: date) -> list[date]:
    months = (relativedelta(months=-back, day=1, weekday=FR(3)) for back in range(EVENINGS, -1, -1))
    return [today + month for month in months if today + month < today][-EVENINGS:]


def _add_owner(player: Player) -> User:
    # On an empty install this is also the operator, who can go on to create the real club.
    first = not User.objects.exists()
    name = (
        "demo" if not User.objects.filter(username="demo").exists() else f"demo-{USER_ID.hex[:6]}"
    )
    user = User.objects.create_user(name, id=USER_ID, is_superuser=first, is_staff=first)
    Membership.objects.create(club=player.club, user=user, role=Role.OWNER, player=player)
    return user


def _add_seasons(club: Club, founded: date) -> None:
    for first in (founded, founded + relativedelta(years=1)):
        last = first + relativedelta(years=1, days=-1)
        name = str(first.year) if first.year == last.year else f"{first.year}/{last:%y}"
        save_season(None, Season(club=club, name=name, starts_on=first, ends_on=last))


def _add_statute(club: Club, founded: date) -> list[FineType]:
    prices = [
        Price(event="lost_half", amount=50, unit=CENT, to="kitty"),
        Price(event="lost_game", amount=100, unit=CENT, to="kitty"),
        Price(event="schock_aus", amount=20, unit=CENT, to="kitty", payers="table"),
        Price(event="hand", hand="221", amount=20, unit=CENT, to="kitty"),
    ]
    fees = {"monthly_dues": 500, "absence": "flat", "absence_fee": 500, "excused_fee": 200}
    add_tariff(None, Tariff(club=club, starts_on=founded, due_days=14, **fees), prices)
    # No bank has the code 000 000 00, so the demo's payment codes pay nobody.
    save_account(
        None, BankAccount(club=club, holder="Schockclub Zum Anker", iban="DE36000000000000000000")
    )
    return [
        save_fine_type(None, FineType(club=club, name=name, amount=cents))
        for name, cents in FINES.items()
    ]


def _games(evening: Evening, present: list[Player], dice: random.Random) -> list[services.Plan]:
    """Record only who lost each half, and now and then a Schock aus or a 221."""
    seats, plans = [str(player.pk) for player in present], []
    for _game in range(dice.randint(5, 8)):
        entries: list[Entry] = [Tally(dice.choice(seats), (2, 2, 1))] if dice.random() < 0.4 else []
        losers = dice.choices(seats, k=2)
        for loser in losers:
            others = [seat for seat in seats if seat != loser]
            entries.append(HalfEntry(loser, (dice.choice(others),) if dice.random() < 0.25 else ()))
        if losers[0] != losers[1]:
            entries.append(HalfEntry(dice.choice(losers)))
        plans.append(services.Plan(evening, seats, entries=entries))
    return plans


def _keep_the_books(owner: User, players: list[Player], days: list[date]) -> None:
    """Everyone pays twice, and the first season's kitty goes on a trip."""
    club = players[0].club
    for day, cents in ((days[6], 5000), (days[14], 7000)):
        for player in players:
            paid = Voucher(kind="payment", debtor=player, amount=cents, unit=CENT, method="bank")
            paid.club, paid.date = club, day
            enter_voucher(owner, paid)
    trip = Voucher(
        kind="expense", amount=48000, unit=CENT, method="bank", note="Ausflug an die Mosel"
    )
    trip.club, trip.date = club, days[11] + timedelta(days=1)
    trip.category = "trips"
    enter_voucher(owner, trip)


def _plan_ahead(club: Club, players: list[Player]) -> None:
    rule = CalendarRule(club=club, weekday="friday", rhythm="third_of_month", venue=VENUE)
    rule.starts_on, rule.time = club.today(), time(19, 30)
    rule.hosts = [str(player.pk) for player in players[1:4]]
    save_rule(None, rule)
    next_evening = coming(club)[0]
    # The visitor's own answer is left to give.
    for player in players[1:8]:
        answer(None, next_evening, player, coming=player != players[4])
