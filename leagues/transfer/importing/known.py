"""The games that the club has already, so that a file adds only what is new."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import date, timedelta
from itertools import groupby
from operator import itemgetter
from uuid import UUID

from django.db.models import Count, Q, QuerySet, Sum
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from more_itertools import map_reduce

from clubs.models import Club, Player
from clubs.sheets.questions import LabelledChoice, Subject
from clubs.sheets.remarks import Place, Unreadable
from games.models import Evening, Game, Seat
from leagues.money.models import Cause, Voucher
from leagues.seasons.services.guard import closed_seasons
from leagues.transfer.importing.new_games import GameKey, PlannedGame, game_key
from leagues.transfer.importing.overlaps import Comparison, Resolution
from leagues.transfer.importing.roster import Roster
from leagues.transfer.models import Import, ImportedGame
from leagues.transfer.reading.files import Reading
from leagues.transfer.reading.mapping import Overlap

Days = dict[date, Comparison[PlannedGame]]


def plan_inputs(club_id: UUID, found: Reading) -> list[object]:
    """Return all that a plan for this file reads of the club. While it is the same, plans hold."""
    evenings = Evening.objects.filter(club=club_id, date__range=_span(found.days))
    ended = Game.objects.filter(evening__in=evenings).exclude(status=Game.Status.PLAYING)
    rows = (
        Club.objects.filter(id=club_id).values_list("house_rules"),
        Player.objects.filter(club=club_id).values_list(),
        Import.objects.filter(club=club_id).values_list("id", "taken_back_at"),
        closed_seasons(club_id).values_list("id"),
        evenings.values_list("id", "date"),
    )
    return [
        *(list(some.order_by("id")) for some in rows),
        ended.aggregate(Count("id"), Sum("version")),
        Voucher.objects.filter(club=club_id, kind=Cause.OPENING).count(),
    ]


def _span(days: Collection[date]) -> tuple[date, date]:
    return min(days, default=date.max), max(days, default=date.min)


def finished_games(club_id: UUID) -> QuerySet[Game]:
    return Game.objects.filter(club=club_id, status=Game.Status.FINISHED).order_by()


def losses_by_day(roster: Roster) -> dict[date, Counter[str]]:
    losses: dict[date, Counter[str]] = defaultdict(Counter)
    games = finished_games(roster.club.id).values_list("evening__date", "loser")
    for day, loser, count in games.annotate(Count("id")):
        losses[day][str(roster.survivors.get(loser, loser))] += count
    return dict(losses)


def sift_games(games: list[PlannedGame], found: Reading, roster: Roster) -> Resolution[PlannedGame]:
    """Each game of the club answers for one row: as it was imported, or else as it is today."""
    if not found.days:
        return Resolution("dates", {}, set())
    club_id, who, span = roster.club.id, roster.survivors, _span(found.days)
    links = ImportedGame.objects.filter(
        source__club=club_id, source__taken_back_at=None, replaced_by=None
    )
    in_span = links.filter(Q(date__range=span) | Q(game__evening__date__range=span))
    imported = _as_imported(in_span, who)
    today = _as_today(finished_games(club_id).filter(evening__date__range=span), who)
    days = _compare(games, imported, today)
    shared = {id for day in days.values() for _game, id in day.same}
    versions = {source for id, source in in_span.values_list("game", "source") if id in shared}
    of_the_file = {day: days[day] for day in found.days}
    missing = _missing(links, versions, of_the_file, who)
    moved = _moved(missing, versions, of_the_file)
    # An evening that gives way to a new one close by may have had its date and its games changed.
    near = {other for day in found.days if days[day].new for other in _around(day, 14)}
    for id, (source, key) in missing.items():
        if source in versions and id not in moved and key[0] in near:
            of_the_file.setdefault(key[0], Comparison()).lacking.append(id)
    keys = {id: key for id, (_source, key) in missing.items()} | today

    outcome = Resolution[PlannedGame](
        "dates", found.mapping.dates, imported.keys() | missing.keys()
    )
    names = roster.names()
    doubt = Unreadable("other_games", _("The club has other games on this date. Which count?"))
    for day, each in of_the_file.items():
        is_old_news = not each.new and all(id in imported for _game, id in each.same)
        if not each.lacking or (is_old_news and outcome.imported.isdisjoint(each.lacking)):
            outcome.add_new(each)
            continue
        samples = [
            _("Only in the club: %(games)s")
            % {"games": _told((keys[id] for id in each.lacking), names)},
            _("Only in the file: %(games)s")
            % {"games": _told((game.key for game in each.new), names)},
        ]
        place = found.days[day].place if day in found.days else Place(1)
        outcome.decide(each, Subject(day.isoformat(), _shown(day), samples), doubt.at(place))

    message = _("The file has these games under another date. Is it the same evening?")
    choices = [
        LabelledChoice(Overlap.REPLACE.value, _("Yes: correct the date")),
        LabelledChoice(Overlap.ADD.value, _("No: both were played")),
    ]
    for (old, new), ids in map_reduce(moved, lambda id: moved[id]).items():
        samples = [_told((game.key for game in days[new].new), names)]
        subject = Subject(old.isoformat(), f"{_shown(old)} → {_shown(new)}", samples)
        remark = Unreadable("other_games", message).at(found.days[new].place)
        outcome.decide(Comparison(lacking=ids), subject, remark, choices)
    return outcome


def _shown(day: date) -> str:
    return date_format(day, "SHORT_DATE_FORMAT")


def _compare(
    games: list[PlannedGame], imported: dict[UUID, GameKey], today: dict[UUID, GameKey]
) -> Days:
    days: Days = defaultdict(Comparison)
    used: set[UUID] = set()
    for keys in (imported, today):
        waiting: dict[GameKey, list[UUID]] = defaultdict(list)
        for game_id, key in keys.items():
            if game_id not in used:
                waiting[key].append(game_id)
        unmatched = []
        for game in games:
            if twins := waiting.get(game.key):
                used.add(twins[-1])
                days[game.row.day].same.append((game, twins.pop()))
            else:
                unmatched.append(game)
        games = unmatched
    for game in games:
        days[game.row.day].new.append(game)
    for game_id, key in today.items():
        if game_id not in used:
            days[key[0]].lacking.append(game_id)
    return days


def _missing(
    links: QuerySet[ImportedGame], versions: set[UUID], days: Days, who: Mapping[UUID, UUID]
) -> dict[UUID, tuple[UUID, GameKey]]:
    """Return the games on other dates of each import that this file may be a version of."""
    standing = links.filter(game__status=Game.Status.FINISHED)
    sizes = standing.values("source").annotate(size=Count("pk"))
    small = sizes.filter(size__lte=sum(len(each.new) for each in days.values())).values("source")
    earlier = standing.filter(Q(source__in=versions) | Q(source__in=small))
    keys = _as_imported(earlier, who)
    return {
        id: (source, keys[id])
        for id, source, day in earlier.values_list("game", "source", "game__evening__date")
        if id in keys and keys[id][0] not in days and day not in days
    }


def _moved(
    missing: dict[UUID, tuple[UUID, GameKey]], versions: set[UUID], days: Days
) -> dict[UUID, tuple[date, date]]:
    """Return those that the file has under another date, each with both dates."""
    new = {day: _dateless(game.key for game in each.new) for day, each in days.items()}
    new_evenings = {frozenset(new[day].items()): day for day in days if not days[day].same}
    moved: dict[UUID, tuple[date, date]] = {}
    for day, ids in map_reduce(missing, lambda id: missing[id][1][0]).items():
        games = _dateless(missing[id][1] for id in ids)
        # Within the week it may also have grown, or joined the evening before midnight.
        near = (each for each in _around(day, 6) if games <= new.get(each, Counter()))
        if other := new_evenings.get(frozenset(games.items())) or next(near, None):
            moved |= dict.fromkeys(ids, (day, other))
    # Two evenings may well go alike. An import that shares no game must have moved as a whole.
    unrelated = {source for id, (source, _key) in missing.items() if id not in moved} - versions
    return {id: dates for id, dates in moved.items() if missing[id][0] not in unrelated}


def _around(day: date, most: int) -> list[date]:
    return [day + timedelta(days=step) for step in range(-most, most + 1)]


def _dateless(keys: Iterable[GameKey]) -> Counter[object]:
    return Counter(key[1:] for key in keys)


def _told(games: Iterable[GameKey], names: Mapping[UUID, str]) -> str:
    keys = list(games)
    lost = Counter(names.get(loser, "?") for _day, loser, _players in keys)
    players = sorted({names.get(player, "?") for _day, _loser, table in keys for player in table})
    losers = ", ".join(f"{name} {count}×" for name, count in lost.items())
    told = _("lost by %(losers)s, among %(players)s")
    return told % {"losers": losers, "players": ", ".join(players)} if keys else "–"


def _as_imported(links: QuerySet[ImportedGame], who: Mapping[UUID, UUID]) -> dict[UUID, GameKey]:
    keys = {}
    for game_id, day, ids in links.values_list("game", "date", "players").iterator():
        players = [who[UUID(player)] for player in ids]
        keys[game_id] = game_key(day, players[0], players)
    return keys


def _as_today(games: QuerySet[Game], who: Mapping[UUID, UUID]) -> dict[UUID, GameKey]:
    seats = Seat.objects.filter(game__in=games).order_by("game_id")
    rows = seats.values_list("game", "game__evening__date", "game__loser", "player").iterator()
    # A guest may be added and play while a preview is worked out.
    return {
        game_id: game_key(day, who.get(loser, loser), [who.get(s[3], s[3]) for s in table])
        for (game_id, day, loser), table in groupby(rows, itemgetter(0, 1, 2))
    }
