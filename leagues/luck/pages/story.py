"""What the replay tells of a game's review: a chart, the turning roll and the costliest choice."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from games.odds import Account, Decision, Review
from games.rules.entries import Roll, Ruling
from games.rules.log import Log
from games.rules.state import State
from games.view import GameView, Player
from leagues.luck.figures import ROUNDING
from leagues.luck.pages.words import comparison, percent
from leagues.seasons.pages import charts

BOTTOM = charts.TOP + charts.LEAST_HEIGHT
# A half that is narrower than this has no room for its name.
NAME_WIDTH = 34
# A roll that moved the chance by less has turned nothing.
LEAST_TURN = 0.02


@dataclass(frozen=True)
class TurningRoll:
    where: str
    player: Player
    roll: Roll
    before: float
    after: float
    x: int
    y: int


@dataclass(frozen=True)
class CostliestChoice:
    where: str
    player: Player
    decision: Decision
    comparison: str


class Story:
    """Coordinates are whole numbers or text, as in the season's charts."""

    width, left, right, top, bottom = charts.WIDTH, charts.LEFT, charts.RIGHT, charts.TOP, BOTTOM
    height = BOTTOM + charts.DATE_HEIGHT

    def __init__(self, log: Log, review: Review, view: GameView) -> None:
        self.log, self.review, self.view = log, review, view
        self.players: dict[str, Player] = {player: player for player in view.players}
        start = {player: account.start for player, account in review.players.items()}
        # Before each step, and after the last.
        self.chances = [start, *(step.game for step in review.steps)]

    def accounts(self) -> list[tuple[Player, Account]]:
        return [(player, self.review.players[player]) for player in self.view.players]

    @cached_property
    def turning_roll(self) -> TurningRoll | None:
        """The one whose dice did the loser most harm."""
        loser = str(self.view.loser)
        overruled = {self._where(n) for n in range(len(self.log.steps)) if self._is_ruling(n)}
        rolls = [
            (step.luck.get(loser, 0), number, played.entry)
            for number, (step, played) in enumerate(
                zip(self.review.steps, self.log.steps, strict=True)
            )
            if isinstance(played.entry, Roll) and self._where(number) not in overruled
        ]
        harm, number, roll = max(rolls, key=lambda each: each[0], default=(0, 0, None))
        if roll is None or harm < LEAST_TURN:
            return None
        # The same entry may hold a keep before the cast and a stand after it, which are no luck.
        before = self.review.steps[number].before_cast[loser]
        after = before + harm
        place = round(self._x(number + 1)), _y(self.chances[number + 1][loser])
        return TurningRoll(
            self._where(number), self.players[roll.player], roll, before, after, *place
        )

    @cached_property
    def costliest_choice(self) -> CostliestChoice | None:
        mistakes = [
            (number, decision)
            for number, step in enumerate(self.review.steps)
            for decision in step.decisions
            if decision.cost > ROUNDING
        ]
        if not mistakes:
            return None
        number, worst = max(mistakes, key=lambda each: each[1].cost)
        player = self.players[worst.player]
        words = comparison(worst, self.log.start.rules)
        return CostliestChoice(self._where(number), player, worst, words)

    def strokes(self) -> list[charts.Curve]:
        strokes = []
        for seat, player in enumerate(self.view.players):
            heights = [_y(chances[player]) for chances in self.chances]
            look = f"colour-{seat % charts.COLOURS}" + " dashed" * (seat >= charts.COLOURS)
            strokes.append(
                charts.Curve(
                    name=Truncator(player.name).chars(charts.NAME_LETTERS),
                    look=look + " own" * (player == self.view.loser),
                    path=" ".join(f"{self._x(n):.1f},{y}" for n, y in enumerate(heights)),
                    end_y=heights[-1],
                )
            )
        charts.spread_names(strokes, BOTTOM)
        return strokes

    def grid(self) -> list[tuple[int, str]]:
        return [(_y(quarters / 4), percent(quarters / 4)) for quarters in range(5)]

    def halves(self) -> list[tuple[int, str]]:
        """Return where each half begins, and its name."""
        starts: dict[int, int] = {}
        for number in range(len(self.log.steps)):
            starts.setdefault(self._state_at(number).half.number, round(self._x(number)))
        ends = [*list(starts.values())[1:], self.width]
        return [
            (x, self.view.halves[half - 1].name if end - x >= NAME_WIDTH else "")
            for (half, x), end in zip(starts.items(), ends, strict=True)
        ]

    def rounds(self) -> list[tuple[str, list[float]]]:
        """The chart as a table: everyone's chance as each round began."""
        began: dict[str, list[float]] = {}
        for number, chances in enumerate(self.chances[:-1]):
            began.setdefault(self._where(number), [chances[p] for p in self.view.players])
        return list(began.items())

    def _where(self, step: int) -> str:
        state = self._state_at(step)
        half = self.view.halves[state.half.number - 1].name
        return _("%(half)s, round %(round)d") % {"half": half, "round": state.round}

    def _state_at(self, step: int) -> State:
        """A ruling belongs to the round that it decides anew, which may have ended a half."""
        before = self.log.state_before(step)
        return (before.unsettled or before) if self._is_ruling(step) else before

    def _is_ruling(self, step: int) -> bool:
        return step < len(self.log.steps) and isinstance(self.log.steps[step].entry, Ruling)

    def _x(self, steps: int) -> float:
        return self.left + (self.right - self.left) * steps / len(self.review.steps)


def _y(chance: float) -> int:
    return round(BOTTOM - (BOTTOM - charts.TOP) * chance)
