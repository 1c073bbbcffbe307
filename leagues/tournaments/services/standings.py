"""Reading a tournament's standings: one stored row, and the entrants' names."""

from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

import msgspec
from django.db.models import OuterRef, Subquery
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.alphabet import alphabetical
from clubs.base.prepared import Given, Prepared
from leagues.settlement.services import wait_until_settled
from leagues.tournaments.models import Ranking, Recount, Session, Tournament
from leagues.tournaments.naming import session_name
from leagues.tournaments.outcome import ChangedCut, NamedTable, Outcome, RankedEntrant, TeamResult
from leagues.tournaments.services.clock import keep_time
from leagues.tournaments.services.entrants import names_of


@dataclass
class Result(RankedEntrant):
    """`points` are those of the `stage` reached, and null in a stage of lives."""

    name: str


@dataclass
class Prize:
    player: UUID
    name: str
    schock_aus: int


@dataclass
class CutWarning(ChangedCut):
    """A correction came after this session was drawn, and others would have gone on."""

    detail: str


@dataclass
class TournamentStandings:
    """`incomplete` tables lack what the points count. `undecided` ones hold up the result."""

    up_to_date: bool
    finished: bool
    results: list[Result]
    teams: list[TeamResult]
    most_schock_aus: list[Prize]
    warnings: list[CutWarning]
    incomplete: list[NamedTable]
    undecided: list[NamedTable]


def standings(tournament: Tournament, *, wait: bool = True) -> TournamentStandings:
    """Rank everyone who has been drawn, best first."""
    keep_time(tournament)
    if wait:
        wait_until_settled(tournament.club_id)
    # Asked first: what is read afterwards is then at least this fresh.
    is_waiting = tournament.recounts.exists()
    stored = Ranking.objects.filter(tournament=tournament).values_list("outcome", flat=True).first()
    outcome, names = msgspec.convert(stored or {}, Outcome), names_of(tournament)
    results = [
        Result(**vars(row), name=names[row.player]) for row in outcome.rows if row.player in names
    ]
    results.sort(key=lambda row: (row.rank, alphabetical(row.name)))
    most = max((row.schock_aus for row in results), default=0)
    return TournamentStandings(
        up_to_date=not is_waiting and stored is not None,
        finished=outcome.finished and not is_waiting,
        results=results,
        teams=outcome.teams,
        most_schock_aus=[
            Prize(r.player, r.name, most) for r in results if r.schock_aus == most > 0
        ],
        warnings=[
            CutWarning(**vars(c), detail=_in_words(tournament, c, names))
            for c in outcome.changed_cuts
        ],
        incomplete=outcome.incomplete,
        undecided=outcome.undecided,
    )


def _in_words(tournament: Tournament, cut: ChangedCut, names: Mapping[UUID, str]) -> str:
    begins = _("A correction changes who would have played this: %(session)s.")
    sentences = [begins % {"session": session_name(tournament.stages, cut.stage, cut.number)}]
    for players, sentence in (
        (cut.should_have_played, _("Would have gone on: %(names)s.")),
        (cut.should_not_have_played, _("Would have been out: %(names)s.")),
        (cut.tied, _("Would have been tied: %(names)s.")),
    ):
        if players:
            listed = ", ".join(sorted((names.get(one, "…") for one in players), key=alphabetical))
            sentences.append(sentence % {"names": listed})
    return " ".join([*sentences, _("The draw stays as it is.")])


_ours = OuterRef("pk")
_clocks = Session.objects.filter(tournament=_ours, ends_at__isnull=False, time_called=False)
_versions = Prepared(
    Tournament.objects.filter(id=Given("tournament"))
    .only("id")
    .annotate(
        settled=Subquery(Ranking.objects.filter(tournament=_ours).values("version")),
        noted=Subquery(Recount.objects.filter(tournament=_ours).order_by("-id").values("id")[:1]),
        due=Subquery(_clocks.order_by("ends_at").values("ends_at")[:1]),
    )
)


def version_of(tournament: Tournament) -> str:
    """Return an ETag that changes with all that is shown of a tournament, but a game's start."""
    found = _versions.find(tournament=tournament.id)
    row = vars(found) if found else {}
    if row.get("due") and row["due"] <= timezone.now():
        keep_time(tournament)
        return f"{row['settled']}-{row['noted']}-up"
    return f"{row.get('settled')}-{row.get('noted')}"
