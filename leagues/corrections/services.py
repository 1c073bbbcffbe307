"""Putting a game right afterwards. Its log keeps what was there."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.base.access import require
from clubs.base.locks import lock_games
from clubs.base.refusals import AgainstTheRules, Conflict, Invalid
from clubs.models import Role, User
from clubs.people.services import merged_ids
from games import services
from games.models import Game
from games.replay import log_of, namer, refereed
from games.rules.entries import Play, Tally, Void
from games.rules.log import Log, entries_towards
from leagues.corrections import plays
from leagues.corrections.effects import PlayerEffect, effects, figures_on
from leagues.corrections.wording import changes_in_words


@dataclass(frozen=True)
class Correction:
    """One thing to put right. Only `halves` and `loser` go together."""

    # The game's version that its author saw.
    version: int
    loser: str | None = None
    halves: Sequence[str] | None = None
    players: Sequence[str] | None = None
    add_hand: Tally | None = None
    in_final: bool = False
    # A place among the game's noted hands, from 0.
    remove_hand: int | None = None
    void: bool | None = None

    @property
    def parts(self) -> int:
        outcome = self.loser or self.halves
        parts = [outcome, self.players, self.add_hand, self.remove_hand, self.void]
        return sum(part is not None for part in parts)


@dataclass(frozen=True)
class Corrected:
    """`game` is a new one if the players changed. `changes` are sentences for a person."""

    game: UUID
    changes: list[str]
    effects: list[PlayerEffect]


@transaction.atomic
def correct(
    user: User | None, game: Game, correction: Correction, *, dry_run: bool = False
) -> Corrected:
    """A dry run does the same and rolls it back, so it shows exactly what would happen."""
    require(user, game.club_id, Role.SCOREKEEPER)
    if correction.parts != 1:
        raise Invalid("invalid", _("Correct one thing at a time."))
    stored = Game.objects.filter(pk=game.pk)
    lock_games(stored)
    game = stored.get()
    if game.version != correction.version:
        detail = _("This game has been changed meanwhile. Look at it again.")
        raise Conflict("stale_version", detail, "version")
    club, day = game.club, game.evening.date
    log, figures = log_of(game), figures_on(club, day)
    if log.state.status == "void" and correction.void is None:
        raise AgainstTheRules("game_over", _("This game does not count. Let it count first."))
    with refereed(club.pk):
        if correction.players is None:
            corrected = _rewrite(user, game, _wanted(game, log, correction))
        else:
            corrected = _reseat(user, game, log, _as_seated(game, log, correction.players))
    changes = changes_in_words(log, log_of(corrected), namer(club.pk), club.hand_names)
    changed = effects(club, figures, figures_on(club, day))
    transaction.set_rollback(dry_run)
    return Corrected(game.pk if dry_run else corrected.pk, changes, changed)


def _wanted(game: Game, log: Log, correction: Correction) -> list[Play]:
    recorded = plays.plays_of(log)
    if correction.void and log.state.status == "void":
        return recorded
    if correction.void:
        return [*recorded, Void()]
    if correction.void is False:
        return [play for play in recorded if not isinstance(play, Void)]
    if correction.remove_hand is not None:
        hands = plays.noted_hands(log)
        if not 0 <= correction.remove_hand < len(hands):
            raise Invalid("invalid", _("This game has no such noted hand."), "remove_hand")
        return plays.without_hand(log, hands[correction.remove_hand])
    if hand := correction.add_hand:
        [player] = _as_seated(game, log, [hand.player])
        if correction.in_final and not (log.state.half.final and player in log.state.half.players):
            detail = _("Only the losers of the halves throw in the final.")
            raise AgainstTheRules("not_playing", detail, "in_final")
        tally = Tally(player, hand.dice, hand.throws)
        return plays.with_hand(log, tally, final=correction.in_final)
    loser = _as_seated(game, log, [correction.loser])[0] if correction.loser else None
    if correction.halves is not None:
        return _with_halves(log, _as_seated(game, log, correction.halves), loser)
    assert loser is not None
    return recorded if loser == log.state.loser else plays.with_loser(log, loser)


def _with_halves(log: Log, halves: list[str], loser: str | None) -> list[Play]:
    if plays.has_rounds(log):
        detail = _("The halves of this game follow from its rounds. Change its loser, or void it.")
        raise Conflict("recorded_in_detail", detail, "halves")
    wanted = plays.with_halves(log, halves, loser or log.state.loser)
    state = Log(log.start, ((str(place), play) for place, play in enumerate(wanted))).state
    if loser and state.loser != loser:
        raise AgainstTheRules("wrong_loser", _("The halves name another loser."), "loser")
    return wanted


def _as_seated(game: Game, log: Log, players: Sequence[str]) -> list[str]:
    """The log names a merged player by the id that sat down."""
    kept = {str(old): str(new) for old, new in merged_ids(game.club_id).items()}
    seats = {kept.get(seat, seat): seat for seat in log.state.players}
    return [seats.get(player, player) for player in players]


def _rewrite(user: User | None, game: Game, wanted: list[Play]) -> Game:
    entries = entries_towards(log_of(game), wanted)
    if not entries:
        return game
    return services.add_entries(user, game.pk, [services.Posted(entry) for entry in entries])[0]


def _reseat(user: User | None, game: Game, log: Log, players: list[str]) -> Game:
    """No entry changes who began a game, so it is voided and entered again."""
    if sorted(players) == sorted(log.state.players):
        return game
    if game.in_tournament:
        raise Conflict("fixed", _("The players of this game cannot be changed."), "players")
    if plays.has_rounds(log):
        detail = _("The rounds of this game name its players. Void it, and enter it again.")
        raise Conflict("recorded_in_detail", detail, "players")
    seating, entries = plays.with_players(log, players)
    starter = log.start.leader if log.start.leader in seating else None
    plan = services.Plan(
        game.evening, seating, starter, game.house_rules, entries, game.creates_debts
    )
    draft = services.draft_game(user, game.club, plan)
    # That keeps its place in the evening's order of play, which a pot depends on.
    draft.game.created_at = game.created_at
    services.void_games(user, game.club, [game.pk], _("Entered again with other players"))
    return services.store_games(user, game.club, [draft])[0]
