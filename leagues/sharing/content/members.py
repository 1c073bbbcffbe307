"""Each member's season in a few sentences. They need no pronoun: a name has no known gender."""

from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, npgettext

from clubs.models import Club
from games.rules.names import renamed
from leagues.seasons.pages.points import writer_for
from leagues.seasons.services.records import RecordBook, Spread
from leagues.seasons.services.statistics import PlayerStatistics, Statistics
from leagues.seasons.services.tables import Course, Leaderboard, Standing
from leagues.sharing.content.numbers import spelled, times
from leagues.sharing.content.posters import euros

# Less than this is not worth a sentence.
NOTABLE_STREAK, NOTABLE_CLIMB = 5, 3


@dataclass
class MemberYear:
    """`ranks` has the rank after each date of the course."""

    player: UUID
    name: str
    rank: int | None
    points: str
    ranks: list[int | None]
    sentences: list[str]


def member_years(
    club: Club, table: Leaderboard, course: Course, played: Statistics, book: RecordBook
) -> list[MemberYear]:
    """Follow the table's order, without the guests that it does not rank."""
    write, years = writer_for(table.scoring), []
    courses = {line.player: line.ranks for line in course.results}
    figures = {one.player: one for one in played.results}
    for row in table.results:
        if row.unranked == "guest":
            continue
        ranks = courses.get(row.player, [])
        sentences = [
            *_presence(row, played.evenings),
            *_way(ranks),
            *_feats(figures.get(row.player), club),
            *_costs(row.player, book),
        ]
        years.append(
            MemberYear(row.player, row.name, row.rank, write(row.points), ranks, sentences)
        )
    return years


def _presence(row: Standing, evenings: int) -> Iterator[str]:
    if not row.games:
        yield _("%(name)s sat in no game.") % {"name": row.name}
        return
    if row.evenings == evenings:
        said = _("%(name)s was there every time and lost %(lost)d of %(games)s.")
    else:
        said = _("%(name)s came on %(there)d of %(all)d evenings and lost %(lost)d of %(games)s.")
    games = npgettext("lost 2 of", "%(count)d game", "%(count)d games", row.games)
    yield said % {
        "name": row.name,
        "there": row.evenings,
        "all": evenings,
        "lost": row.games_lost,
        "games": games % {"count": row.games},
    }


def _way(ranks: list[int | None]) -> Iterator[str]:
    held = [rank for rank in ranks if rank]
    if len(held) < 2:
        return
    if on_top := held.count(1):
        said = ngettext(
            "One evening ended at the top of the table.",
            "%(count)s evenings ended at the top of the table.",
            on_top,
        )
        yield _sentence(said % {"count": spelled(on_top)})
    if max(held) - held[-1] >= NOTABLE_CLIMB:
        yield _("The way led up from rank %(worst)d to rank %(last)d.") % {
            "worst": max(held),
            "last": held[-1],
        }
    elif not on_top and held[-1] - min(held) >= NOTABLE_CLIMB:
        yield _("For a while it was rank %(best)d.") % {"best": min(held)}


def _feats(figures: PlayerStatistics | None, club: Club) -> Iterator[str]:
    if figures is None:
        return
    streak = figures.unbeaten_streak.value
    if streak and NOTABLE_STREAK <= streak.longest < figures.games:
        yield _("The best run was %(count)d games without a loss.") % {"count": streak.longest}
    if thrown := figures.counts["schock_aus"].value:
        said = renamed(_("The cup showed Schock aus %(times)s."), club.hand_names)
        yield _sentence(said % {"times": times(thrown)})


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def _costs(player: UUID, book: RecordBook) -> Iterator[str]:
    def share(spread: Spread) -> int:
        return sum(one.value for one in spread.players if one.player == player)

    fine = max(
        (one for one in book.counted if one.key.startswith("fine:")), key=share, default=None
    )
    if fine and share(fine) > 1:
        yield _("Favourite fine: “%(fine)s”, %(times)s.") % {
            "fine": fine.label,
            "times": times(share(fine)),
        }
    if book.cost and (cents := share(book.cost)):
        yield _("The fun cost %(amount)s.") % {"amount": euros(cents)}
