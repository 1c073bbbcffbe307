"""Each member's season in a few sentences. They need no pronoun: a name has no known gender."""

from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.models import Club
from games.rules.names import renamed
from leagues.seasons.pages.points import writer_for
from leagues.seasons.services.records import RecordBook, Spread
from leagues.seasons.services.statistics import PlayerStatistics, Statistics
from leagues.seasons.services.tables import Course, Leaderboard, Standing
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
        yield _("Sat in no game.")
        return
    if row.evenings < evenings:
        yield _("Was there on %(count)d of %(all)d evenings.") % {
            "count": row.evenings,
            "all": evenings,
        }
    elif evenings > 1:
        yield _("Was there every evening.")
    if row.games_lost:
        yield ngettext(
            "Lost %(lost)d of %(games)d game.", "Lost %(lost)d of %(games)d games.", row.games
        ) % {"lost": row.games_lost, "games": row.games}
    else:
        yield _("Did not lose a single game.")


def _way(ranks: list[int | None]) -> Iterator[str]:
    held = [rank for rank in ranks if rank]
    if len(held) < 2:
        return
    if on_top := held.count(1):
        yield ngettext(
            "Led the table for one evening.", "Led the table for %(count)d evenings.", on_top
        ) % {"count": on_top}
    if max(held) - held[-1] >= NOTABLE_CLIMB:
        yield _("Climbed from rank %(worst)d to rank %(last)d.") % {
            "worst": max(held),
            "last": held[-1],
        }
    elif not on_top and held[-1] - min(held) >= NOTABLE_CLIMB:
        yield _("Was once as high as rank %(best)d.") % {"best": min(held)}


def _feats(figures: PlayerStatistics | None, club: Club) -> Iterator[str]:
    if figures is None:
        return
    streak = figures.unbeaten_streak.value
    if streak and NOTABLE_STREAK <= streak.longest < figures.games:
        yield _("Went %(count)d games in a row without a loss.") % {"count": streak.longest}
    if thrown := figures.counts["schock_aus"].value:
        said = ngettext("Threw one Schock aus.", "Threw Schock aus %(count)d times.", thrown)
        yield renamed(said, club.hand_names) % {"count": thrown}


def _costs(player: UUID, book: RecordBook) -> Iterator[str]:
    def share(spread: Spread) -> int:
        return sum(one.value for one in spread.players if one.player == player)

    fine = max(
        (one for one in book.counted if one.key.startswith("fine:")), key=share, default=None
    )
    if fine and share(fine) > 1:
        yield _("Favourite fine: “%(fine)s”, %(count)d times.") % {
            "fine": fine.label,
            "count": share(fine),
        }
    if book.cost and (cents := share(book.cost)):
        yield _("The fun cost %(amount)s.") % {"amount": euros(cents)}
