"""Who is who in a series. Entrants are typed anew for each tournament, so names have to tell."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from clubs.base.access import absent, require
from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid
from clubs.models import Role, User
from clubs.names import name_key
from leagues.tournaments.models import Entrant, Identity, Series
from leagues.tournaments.spelling import words_in


@dataclass
class Appearance:
    """An entrant of one of the series' tournaments. The same `person` is added up."""

    entrant: UUID
    tournament: UUID
    player: UUID
    name: str
    team: str
    person: str
    confirmed: bool


@dataclass
class Namesakes:
    """Entrants with similar names. They are `in_doubt` until the organiser has looked at them."""

    in_doubt: bool
    entrants: list[Appearance]


def appearances(series: Series) -> list[Appearance]:
    """List the series' entrants, oldest first. A name is one person, unless the desk says not."""
    said = dict(series.identities.values_list("entrant", "person"))
    entrants = Entrant.objects.filter(tournament__in=series.all_tournaments())
    in_order = entrants.order_by("tournament__date", "tournament__created_at", "player__key")
    fields = "id", "tournament", "player", "player__name", "team", "player__anonymised_at"
    found, by_name, taken = [], defaultdict(set), set()
    for id, tournament, player, name, team, anonymised in in_order.values_list(*fields):
        key = f"player {player}" if anonymised else f"name {name_key(name)}"
        found.append(Appearance(id, tournament, player, name, team, key, id in said))
        if id in said:
            found[-1].person = person = str(said[id])
            by_name[key].add(person)
            taken.add((tournament, person))
    for one in found:
        # A later entry follows what was said about its name, if that leaves no choice.
        if len(by_name[one.person]) == 1:
            (person,) = by_name[one.person]
            if (one.tournament, person) not in taken:
                taken.add((one.tournament, person))
                one.person = person
    return found


def namesakes(series: Series) -> list[Namesakes]:
    """Return those in doubt first. People who were joined are shown under one name."""
    by_words: dict[str, list[Appearance]] = defaultdict(list)
    words_of: dict[str, str] = {}
    for one in appearances(series):
        words = words_of.setdefault(one.person, "".join(words_in(one.name)))
        by_words[words].append(one)
    groups = [Namesakes(_is_in_doubt(own), own) for _w, own in sorted(by_words.items()) if own[1:]]
    return sorted(groups, key=lambda group: not group.in_doubt)


def _is_in_doubt(entrants: Sequence[Appearance]) -> bool:
    """A name is spelt in two ways or has played for two teams, and nobody has explained that."""
    known = {(one.person, name_key(one.team)) for one in entrants if one.confirmed}
    people, teams = {one.person for one in entrants}, {name_key(one.team) for one in entrants}
    if len({one.player for one in entrants}) == 1 or (len(people) == 1 and len(teams - {""}) < 2):
        return False
    return any((one.person, name_key(one.team)) not in known for one in entrants)


@transaction.atomic
def identify(user: User | None, series: Series, people: Sequence[Sequence[UUID]]) -> None:
    """Each list of entrants is one person from now on, and nobody else is that person."""
    require(user, series.club_id, Role.OWNER)
    lock_club(series.club_id)
    if not Series.objects.filter(id=series.id).exists():
        raise absent()
    entrants = Entrant.objects.filter(tournament__in=series.all_tournaments()).order_by()
    tournament_of = dict(entrants.values_list("id", "tournament"))
    named = {entrant for person in people for entrant in person}
    if not named <= tournament_of.keys() or len(named) < sum(map(len, people)):
        raise Invalid("invalid", _("Name entrants of this series, and each only once."), "people")
    if any(len({tournament_of[id] for id in person}) < len(person) for person in people):
        detail = _("Two who played in the same tournament cannot be one person.")
        raise Invalid("invalid", detail, "people")
    last = series.identities.aggregate(last=Max("person"))["last"] or 0
    # The namesakes who are not named must not follow those who are.
    everyone = appearances(series)
    parted = {one.person for one in everyone if one.entrant in named}
    rest = defaultdict(list)
    for one in everyone:
        if one.person in parted and one.entrant not in named:
            rest[one.person].append(one.entrant)
    said = [
        Identity(series=series, entrant_id=entrant, person=number)
        for number, person in enumerate([*people, *rest.values()], last + 1)
        for entrant in person
    ]
    series.identities.filter(entrant__in=[one.entrant_id for one in said]).delete()
    Identity.objects.bulk_create(said)
