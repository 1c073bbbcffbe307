"""A tournament is a list of stages. One that cannot work is refused, with the reason."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.base.refusals import Invalid
from games.rules.entries import SUDDEN_DEATHS
from games.rules.fields import FEWEST_PLAYERS, MOST_PLAYERS
from leagues.seasons.models import Scoring
from leagues.seasons.services.scoring import Scorer, checked_scoring
from leagues.tournaments.models import MOST_ENTRANTS, Session, Tournament

POINTS, LIVES = "points", "lives"
MOST_STAGES = 10
MOST_GAMES = 50
MOST_MINUTES = 600
RANGES = {
    "table_size": (FEWEST_PLAYERS, MOST_PLAYERS),
    "sessions": (1, 20),
    "games": (1, MOST_GAMES),
    "advance": (1, MOST_ENTRANTS),
    "lives": (1, 10),
    "survivors": (1, MOST_PLAYERS - 1),
    "minutes": (1, MOST_MINUTES),
}
_OF_BOTH = ("kind", "table_size", "sessions", "minutes", "sudden_death")
KEYS = {
    POINTS: (*_OF_BOTH, "games", "scoring", "formula", "weights", "advance"),
    LIVES: (*_OF_BOTH, "lives", "survivors"),
}
REQUIRED = {POINTS: ("table_size", "games"), LIVES: ("table_size", "lives")}

Json = dict[str, Any]


@dataclass(frozen=True)
class Stage:
    kind: str
    table_size: int
    sessions: int | None = None  # None: as many as it takes to find a winner
    games: int = 0
    scoring: str = Scoring.PAR
    formula: Json | None = None
    weights: Json | None = None
    advance: int | None = None
    lives: int = 0
    survivors: int = 1
    minutes: int | None = None
    sudden_death: str = "half"

    @classmethod
    def of(cls, stored: Json) -> "Stage":
        implied: Json = {"sessions": 1} if stored["kind"] == POINTS else {}
        for key in stored.keys() & {"formula", "weights"}:
            implied["scoring"] = key
        return cls(**implied | stored)

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer.of(self.scoring, self.formula, self.weights)

    def table_sizes(self, players: int) -> list[int]:
        """Spread the players over as few tables as can be, the larger first."""
        tables = -(-players // self.table_size)
        return [players // tables + (number < players % tables) for number in range(tables)]

    def most_games(self, players: int) -> int:
        """Return the most games at a table of this size. With lives, the last player keeps one."""
        return self.games or players * self.lives - 1

    def survivors_among(self, players: int) -> int:
        """Return how many survive at each table.

        Somebody goes out, however small the tables are.
        """
        sizes = self.table_sizes(players)
        return 1 if len(sizes) == 1 else min(self.survivors, sizes[0] - 1)

    def leaves_one_alone(self, players: int) -> bool:
        """Where lives count, the odd one at tables of two has a bye."""
        return players < FEWEST_PLAYERS or (self.kind == POINTS and 1 in self.table_sizes(players))


def stages_of(tournament: Tournament) -> list[Stage]:
    return [Stage.of(stored) for stored in tournament.stages]


def stage_of(session: Session) -> Stage:
    return Stage.of(session.tournament.stages[session.stage - 1])


def checked_stages(data: object) -> list[Json]:
    """Return the stages for storing: without what is null, and each formula written one way."""
    if not isinstance(data, list) or not 1 <= len(data) <= MOST_STAGES:
        detail = _("Give a list of 1 to %(most)s stages.") % {"most": MOST_STAGES}
        raise Invalid("invalid", detail, "stages")
    checked = []
    for index, one in enumerate(data):
        try:
            checked.append(_checked_stage(one))
        except Invalid as refusal:
            raise in_stage(index, refusal) from None
    for index, (stage, following) in enumerate(pairwise(map(Stage.of, checked))):
        if fault := _fault_between(stage, following):
            raise in_stage(index, fault)
    return checked


def in_stage(index: int, refusal: Invalid) -> Invalid:
    detail = _("Stage %(number)s: %(reason)s") % {"number": index + 1, "reason": refusal.detail}
    attr = ".".join(filter(None, ["stages", str(index), refusal.attr]))
    return Invalid(refusal.code, detail, attr)


def _checked_stage(data: object) -> Json:
    kind = data.get("kind") if isinstance(data, Mapping) else None
    if not isinstance(data, Mapping) or kind not in (POINTS, LIVES):
        raise Invalid("invalid", _("A stage is of the kind “points” or “lives”."), "kind")
    stage = {key: value for key, value in data.items() if value is not None}
    for key, value in stage.items():
        if key not in KEYS[kind]:
            detail = _("Unknown field. Known are: %(fields)s.") % {"fields": ", ".join(KEYS[kind])}
            raise Invalid("unknown_field", detail, key[:60])
        if key in RANGES:
            _check_number(key, value)
    for key in REQUIRED[kind]:
        _check_number(key, stage.get(key))
    if stage.get("sudden_death", "half") not in SUDDEN_DEATHS:
        detail = _("Choose from: %(choices)s.") % {"choices": ", ".join(SUDDEN_DEATHS)}
        raise Invalid("invalid", detail, "sudden_death")
    if stage.get("survivors", 1) >= stage["table_size"]:
        detail = _("Nobody would go out. Let fewer survive than sit at a table.")
        raise Invalid("invalid", detail, "survivors")
    return stage | checked_scoring(stage)


def _check_number(key: str, value: object) -> None:
    least, most = RANGES[key]
    if type(value) is int and least <= value <= most:
        return
    detail = _("Give a whole number from %(least)s to %(most)s.") % {"least": least, "most": most}
    if key == "table_size" and value == 1:
        detail = _("A table of one cannot play.") + " " + detail
    elif key in ("advance", "survivors") and value == 0:
        detail = _("Nobody would go on.") + " " + detail
    raise Invalid("required" if value is None else "invalid", detail, key)


def _fault_between(stage: Stage, following: Stage) -> Invalid | None:
    if stage.kind == LIVES:
        detail = _("It plays down to one, so nobody is left for the next. Limit its sessions.")
        return None if stage.sessions else Invalid("invalid", detail, "sessions")
    if not stage.advance:
        return Invalid("required", _("Say how many go on to the next stage."), "advance")
    if following.leaves_one_alone(stage.advance):
        detail = _("With %(count)s going on, the next stage would have a table of one.")
        return Invalid("invalid", detail % {"count": stage.advance}, "advance")
    return None


def in_words(stage: Stage, session: Session | None = None) -> str:
    """Small tables and the last one let fewer survive than their stage says."""
    parts = [_("Tables of up to %(size)s.") % {"size": stage.table_size}]
    if count := stage.sessions:
        parts.append(ngettext("%(n)s session.", "%(n)s sessions.", count) % {"n": count})
    if stage.kind == POINTS:
        games = ngettext("%(n)s game a session.", "%(n)s games a session.", stage.games)
        parts += [games % {"n": stage.games}, f"{stage.scorer.name}."]
    else:
        parts.append(ngettext("%(n)s life.", "%(n)s lives.", stage.lives) % {"n": stage.lives})
        count = (session and session.survivors) or stage.survivors
        left = ngettext(
            "A table plays until %(n)s is left.", "A table plays until %(n)s are left.", count
        )
        parts.append(left % {"n": count})
    if stage.minutes:
        parts.append(_("Time limit: %(minutes)s min.") % {"minutes": stage.minutes})
    if count := stage.advance:
        best = ngettext("The best %(n)s goes on.", "The best %(n)s go on.", count)
        parts.append(best % {"n": count})
    return " ".join(parts)
