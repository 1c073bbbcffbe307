"""An evening, to share. All evenings of one date are shared as one."""

from datetime import date
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.alphabet import alphabetical
from clubs.models import Club
from games.models import Game
from leagues.money.services.closings import Mark, marks_on
from leagues.seasons.models import Season
from leagues.seasons.services import tables
from leagues.seasons.services.evenings import result_on
from leagues.seasons.services.highlights import highlights_on
from leagues.sharing.content.bills import Bills
from leagues.sharing.content.dates import next_date
from leagues.sharing.content.posters import Note, Poster, PosterLine, arrow, listed, long_date
from leagues.sharing.content.standings import lost_of

MOST_HIGHLIGHTS = 3


def evening_poster(club: Club, day: date) -> Poster:
    result = result_on(club, day)
    season, table = result.season, result.table
    names = dict(club.players.values_list("pk", "name"))
    lines = _lines(club, day, table.results, names)
    columns, notes = [_("Lost")], [*_highlights(club, day), *_moves(club, season, day)]
    if club.shares_money:
        bills = Bills(club, day, is_settled=table.up_to_date)
        for player in sorted(
            bills.costs.keys() - lines.keys(), key=lambda one: alphabetical(names[one])
        ):
            lines[player] = PosterLine(None, names[player], ["–"], [])
        for player, line in lines.items():
            bills.add_to(line, player)
        columns += bills.columns()
        notes += bills.notes(names)
    winners = [row.name for row in table.results if row.rank == 1]
    return Poster(
        club.name,
        long_date(day),
        _subtitle(club, day),
        Note(_("Winner of the evening"), listed(winners)) if winners else None,
        columns=columns,
        lines=[line for line in lines.values() if line.words],
        notes=notes + next_date(club, day),
        up_to_date=table.up_to_date,
    )


def _subtitle(club: Club, day: date) -> str:
    evenings = club.evenings.filter(date=day)
    games = Game.objects.filter(evening__in=evenings, status=Game.Status.FINISHED).count()
    played = ngettext("%(count)d game", "%(count)d games", games) % {"count": games}
    venue = evenings.exclude(venue="").values_list("venue", flat=True).first()
    return f"{played} · {venue}" if venue else played


def _lines(
    club: Club, day: date, rows: list[tables.Standing], names: dict[UUID, str]
) -> dict[UUID, PosterLine]:
    """List those who played by rank, and then the rest of the closed evening's members."""
    lines = {}
    for row in rows:
        if row.games:
            lost = lost_of(row)
            lines[row.player] = PosterLine(
                row.rank, row.name, [lost], [_("lost %(share)s") % {"share": lost}]
            )
    words = {Mark.PRESENT: _("watched"), Mark.EXCUSED: _("excused"), Mark.EXPECTED: _("absent")}
    marks = marks_on(club.pk, day)
    for player in sorted(marks.keys() - lines.keys(), key=lambda one: alphabetical(names[one])):
        lines[player] = PosterLine(
            None, names[player], [words[marks[player]]], [words[marks[player]]]
        )
    return lines


def _highlights(club: Club, day: date) -> list[Note]:
    shown = [one for one in highlights_on(club, day) if club.shares_money or not one.is_money]
    holders: dict[tuple[str, str], list[str]] = {}
    for one in shown:
        holders.setdefault((one.kind, one.text), []).extend([one.name] if one.player else [])
    labels = {"record": _("New record"), "milestone": _("Milestone")}
    return [
        Note(labels[kind], f"{text} ({listed(names)})" if names else text)
        for (kind, text), names in list(holders.items())[:MOST_HIGHLIGHTS]
    ]


def _moves(club: Club, season: Season | None, day: date) -> list[Note]:
    """Say who led the season after this evening, and whom it moved."""
    course = tables.course(club.pk, season) if season else None
    if not course or day not in course.dates:
        return []
    now = course.dates.index(day)
    leaders = [line.name for line in course.results if line.ranks[now] == 1]
    losses = [
        (rank - before, line.name)
        for line in course.results
        if now and (rank := line.ranks[now]) and (before := line.ranks[now - 1])
    ]
    losses.sort(key=lambda loss: (loss[0], alphabetical(loss[1])))
    moved = [name + arrow(-places) for places, name in losses if places]
    notes = [Note(_("Top of the table"), listed(leaders))] if leaders else []
    return notes + ([Note(_("Moves in the table"), listed(moved))] if moved else [])
