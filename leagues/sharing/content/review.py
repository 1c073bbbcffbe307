"""A season in review. It is shown around, so it has money only if the club shares money."""

from dataclasses import dataclass
from itertools import pairwise
from uuid import UUID

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.base.access import absent
from games.rules.names import renamed
from leagues.seasons.models import Season
from leagues.seasons.services import tables
from leagues.seasons.services.current import is_over
from leagues.seasons.services.records import Milestone, Record, RecordBook, record_book
from leagues.seasons.services.statistics import Statistics, statistics
from leagues.sharing.content.champions import Title, roll_of_champions
from leagues.sharing.content.members import MemberYear, member_years
from leagues.sharing.content.numbers import times
from leagues.sharing.content.posters import Note, PodiumStep, Poster, euros, listed
from leagues.sharing.content.standings import podium_of


@dataclass
class YearInReview:
    """Until the season `is_over`, the podium shows who leads. `story` is in sentences."""

    up_to_date: bool
    is_over: bool
    title: str
    podium: list[PodiumStep]
    figures: list[Note]
    story: list[str]
    course: tables.Course
    records: list[Record]
    milestones: list[Milestone]
    members: list[MemberYear]
    champions: list[Title]

    @property
    def last_rank(self) -> int:
        return max((rank or 1 for one in self.members for rank in one.ranks), default=1)

    def member(self, player: UUID) -> MemberYear:
        for one in self.members:
            if one.player == player:
                return one
        raise absent("player")


def year_in_review(season: Season) -> YearInReview:
    club, over = season.club, is_over(season, season.club.today())
    table, course = tables.standings(club.pk, season), tables.course(club.pk, season)
    played, book = statistics(club.pk, season), record_book(club, season)
    if not club.shares_money:
        book.cost, book.records = None, [one for one in book.records if not one.unit]
    members = member_years(club, table, course, played, book)
    story = [*_race(course, over), *_company(members, played, book)]
    return YearInReview(
        up_to_date=table.up_to_date and book.up_to_date,
        is_over=over,
        title=(_("That was %(season)s") if over else _("%(season)s so far"))
        % {"season": season.name},
        podium=podium_of(table.results, table.scoring),
        figures=_figures(played, book, club.hand_names),
        story=story,
        course=course,
        records=book.records,
        milestones=book.milestones,
        members=members,
        champions=roll_of_champions(club),
    )


def review_poster(season: Season, player: UUID | None = None) -> Poster:
    """Show the club's year, or one member's."""
    review, club = year_in_review(season), season.club.name
    if player is None:
        return Poster(
            club,
            review.title,
            " · ".join(f"{figure.text} {figure.label}" for figure in review.figures),
            podium=review.podium,
            sentences=review.story,
            up_to_date=review.up_to_date,
        )
    year = review.member(player)
    place = _("Rank %(rank)d") % {"rank": year.rank} if year.rank else ""
    return Poster(
        club,
        year.name,
        " · ".join(filter(None, [review.title, place])),
        ranks=year.ranks,
        last_rank=review.last_rank,
        sentences=year.sentences,
        up_to_date=review.up_to_date,
    )


def _figures(played: Statistics, book: RecordBook, hand_names: str) -> list[Note]:
    figures = [
        Note(ngettext("evening played", "evenings played", played.evenings), str(played.evenings)),
        Note(ngettext("game played", "games played", played.games), str(played.games)),
    ]
    if thrown := played.totals["schock_aus"].value:
        figures.append(Note(renamed(_("times Schock aus"), hand_names), str(thrown)))
    if book.cost:
        figures.append(Note(_("in stakes and fines"), euros(book.cost.total)))
    return figures


def _race(course: tables.Course, is_over: bool) -> list[str]:
    """Tell how the lead went. It changes hands when none of the last leaders keeps it."""
    leaders = [
        {line.player for line in course.results if line.ranks[evening] == 1}
        for evening in range(len(course.dates))
    ]
    if len(leaders) < 2 or not leaders[-1]:
        return []
    names = listed(line.name for line in course.results if line.player in leaders[-1])
    behind = [evening for evening, top in enumerate(leaders) if not leaders[-1] <= top]
    if len(leaders[-1]) > 1:
        race = _("%(name)s share the first place.")
    elif not behind:
        race = _("%(name)s has been on top since the first evening.")
        if is_over:
            race = _("%(name)s was on top from the first evening to the last.")
    elif not is_over:
        race = _("%(name)s has been on top since %(day)s.")
    elif behind[-1] == len(leaders) - 2:
        race = _("%(name)s took the title only on the last evening.")
    else:
        race = _("%(name)s took the lead on %(day)s and never gave it back.")
    since = course.dates[behind[-1] + 1 if behind else 0]
    told = [race % {"name": names, "day": date_format(since, "MONTH_DAY_FORMAT")}]
    changes = sum(bool(before and not before & after) for before, after in pairwise(leaders))
    if changes > 1:
        told.append(_("The lead changed hands %(times)s.") % {"times": times(changes)})
    return told


def _company(members: list[MemberYear], played: Statistics, book: RecordBook) -> list[str]:
    told = []
    ranked = [one for one in members if one.rank]
    last = [one.name for one in ranked if one.rank == ranked[-1].rank]
    if ranked and (ranked[-1].rank or 0) > 3:
        told.append(_("The wooden spoon goes to %(names)s.") % {"names": listed(last)})
    faithful = [one.name for one in played.results if one.evenings == played.evenings]
    if played.evenings > 1 and 0 < len(faithful) <= len(members) / 2:
        never = ngettext(
            "%(names)s did not miss an evening.",
            "%(names)s did not miss a single evening.",
            len(faithful),
        )
        told.append(never % {"names": listed(faithful)})
    fine = next((one for one in book.counted if one.key.startswith("fine:")), None)
    if fine and fine.total > 1:
        told.append(
            _("The most frequent fine was “%(fine)s”, %(times)s.")
            % {"fine": fine.label, "times": times(fine.total)}
        )
    return told
