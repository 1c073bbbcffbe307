"""The model of the odds as plainly as it can be written, as a reference for the engine.

It shares no code with the engine, and asks the referee about every cast, every pair of hands and
every move. Rounds are worked out in `number`, which is `Fraction` or `float`. A half is a chain
with loops and is solved by repeating, so it is in floats.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import product

from msgspec.structs import replace

from games.rules.dice import high_to_low
from games.rules.halves import end_half
from games.rules.hands import Hand, tie_break_of, worth_of
from games.rules.referee import start
from games.rules.rounds import end_round, ranking
from games.rules.state import Turn
from games.rules.turns import hand_rolled, keeps, may_roll_again, next_turn

EQUALLY_GOOD = 1e-12
NO_HAND = None, ()


def best_first(options):
    """Sorts (risk, keep). Of equally good ones: stand, else fewest dice, else the lowest."""
    left = sorted(options, key=lambda o: (-1, ()) if o[1] is None else (len(o[1]), o[1]))
    while left:
        least = min(risk for risk, _keep in left)
        best = next(option for option in left if option[0] - least <= EQUALLY_GOOD)
        left.remove(best)
        yield best


class PlainRound:
    """A round like that of this state. Seats count from the leader, and hands are numbered.

    The best and the worst hand so far are each (hand, the seats that share it). An ending is
    (winner, loser, worth).
    """

    def __init__(self, state, number):
        self.state, self.rules, self.number = state, state.rules, number
        self.seats = len(state.rolling)
        self.pips = state.rules.opening == "pip_sum" and state.is_first_round
        self.hands = []
        for name in ["casts", "compare", "limit_after", "losers", "finishes", "worth", "numbered"]:
            setattr(self, name, cache(getattr(self, name)))

    def numbered(self, dice, kind, throws, built):
        self.hands.append(Hand("", dice, kind, throws, built))
        return len(self.hands) - 1

    def number_of(self, hand):
        return self.numbered(hand.dice, hand.kind, hand.throws, hand.built)

    def options(self, turn):
        """The hand that the player can stand on, and the keeps in their order of preference."""
        allowed = keeps(replace(self.state, turn=turn)) if may_roll_again(turn, self.rules) else []
        hand = self.number_of(hand_rolled(turn, self.rules))
        return hand, sorted(allowed, key=lambda keep: (len(keep), keep))

    def casts(self, limit, throws, kept):
        falls = Counter(map(high_to_low, product(range(1, 7), repeat=3 - len(kept))))
        return [
            (self.number(ways) / falls.total(), *self.options(Turn("", throws + 1, limit, d, kept)))
            for d, ways in falls.items()
        ]

    def play(self, turn, risk_of_hand):
        """The choices of a turn, best first, and the chance of each hand that it ends with."""
        risk_of_hand, picks = cache(risk_of_hand), {}

        @cache
        def risk_of_keep(throws, kept):
            total, picks[throws, kept] = 0, []
            for chance, hand, allowed in self.casts(turn.limit, throws, kept):
                risk, keep = risk_of_hand(hand), None
                if allowed:
                    risks = [risk_of_keep(throws + 1, each) for each in allowed]
                    good_enough = min(risk, *risks) + EQUALLY_GOOD
                    if risk > good_enough:
                        risk, keep = next(
                            o for o in zip(risks, allowed, strict=True) if o[0] <= good_enough
                        )
                total += chance * risk
                picks[throws, kept].append((chance, hand, keep))
            return total

        choices, cups, hands = [], {(): 1}, defaultdict(int)
        if turn.throws:
            hand, allowed = self.options(turn)
            risks = [(risk_of_keep(turn.throws, keep), keep) for keep in allowed]
            choices = list(best_first([(risk_of_hand(hand), None), *risks]))
            if choices[0][1] is None:
                return choices, {hand: self.number(1)}
            cups = {choices[0][1]: 1}
        else:
            risk_of_keep(0, ())
        throws = turn.throws
        while cups:
            later = defaultdict(int)
            for kept, reached in cups.items():
                for chance, hand, keep in picks[throws, kept]:
                    if keep is None:
                        hands[hand] += reached * chance
                    else:
                        later[keep] += reached * chance
            cups, throws = later, throws + 1
        return choices, hands

    def compare(self, earlier, later):
        """1 if the later hand wins, -1 if it loses, and 0 if the two would roll off."""
        one, other = self.hands[earlier], self.hands[later]
        equal = (one.dice, one.kind) == (other.dice, other.kind)
        if equal and not self.pips and tie_break_of(one, self.rules) == "roll_off":
            return 0
        other = Hand("later", other.dice, other.kind, other.throws, other.built)
        return 1 if ranking(replace(self.state, hands=(one, other)))[0] is other else -1

    def extreme(self, so_far, seat, hand, direction):
        """The best hand (direction 1) or the worst (-1) after this one."""
        held, seats = so_far
        result = direction if held is None else self.compare(held, hand)
        if result == 0:
            return held, (*seats, seat)
        return (hand, (seat,)) if result == direction else so_far

    def worth(self, hand):
        hand = self.hands[hand]
        return 1 if self.pips else worth_of(hand.dice, hand.kind, self.rules)

    def limit_after(self, leaders_hand):
        return next_turn(replace(self.state, hands=(self.hands[leaders_hand],))).turn.limit

    def losers(self, seat, limit, worst):
        """Each seat's chance of losing the round, before this seat's turn."""
        if seat == self.seats:
            return [self.number(s in worst[1]) / len(worst[1]) for s in range(self.seats)]
        total = [0] * self.seats
        for hand, chance in self.finishes(seat, limit, worst).items():
            after = self.losers(seat + 1, limit, self.extreme(worst, seat, hand, -1))
            total = [so_far + chance * more for so_far, more in zip(total, after, strict=True)]
        return total

    def risk(self, seat, limit, worst, hand):
        limit = limit if seat else self.limit_after(hand)
        return self.losers(seat + 1, limit, self.extreme(worst, seat, hand, -1))[seat]

    def finishes(self, seat, limit, worst):
        return self.play(Turn("", 0, limit), lambda hand: self.risk(seat, limit, worst, hand))[1]

    def endings(self, best, worst):
        pairs = [(winner, loser) for winner in best[1] for loser in worst[1] if winner != loser]
        return {(*pair, self.worth(best[0])): self.number(1) / len(pairs) for pair in pairs}

    def so_far(self, state):
        best = worst = NO_HAND
        for seat, hand in enumerate(map(self.number_of, state.hands)):
            best, worst = self.extreme(best, seat, hand, 1), self.extreme(worst, seat, hand, -1)
        return best, worst

    def for_the_round(self, state):
        """The choices, and the chance of each ending, if everyone plays for the round."""
        (best, worst), turn, seat = self.so_far(state), state.turn, len(state.hands)
        if turn is None:
            return [], self.endings(best, worst)
        choices, hands = self.play(turn, lambda hand: self.risk(seat, turn.limit, worst, hand))
        tables = {(turn.limit, best, worst): 1}
        for now in range(seat, self.seats):
            later = defaultdict(int)
            for (limit, best, worst), reached in tables.items():
                finishes = hands if now == seat else self.finishes(now, limit, worst)
                for hand, chance in finishes.items():
                    extremes = self.extreme(best, now, hand, 1), self.extreme(worst, now, hand, -1)
                    later[limit if now else self.limit_after(hand), *extremes] += reached * chance
            tables = later
        return choices, mix((p, self.endings(*table[1:])) for table, p in tables.items())

    def for_the_half(self, state, stakes):
        """The same for the last two. `stakes(ending)` is each one's chance of losing the half."""
        stakes = cache(stakes)

        @cache
        def ended(leaders, followers):
            first = leaders, (0,)
            return self.endings(*(self.extreme(first, 1, followers, way) for way in (1, -1)))

        def played(turn, seat, endings_of):
            def risk(hand):
                return sum(p * stakes(ending)[seat] for ending, p in endings_of(hand).items())

            choices, hands = self.play(turn, risk)
            return choices, mix((p, endings_of(hand)) for hand, p in hands.items())

        def reply(led, turn):
            return played(turn, 1, lambda hand: ended(led, hand))

        if state.turn is None:
            return [], self.endings(*self.so_far(state))
        if state.hands:
            return reply(self.number_of(state.hands[0]), state.turn)
        replied = cache(lambda led: reply(led, Turn("", 0, self.limit_after(led)))[1])
        return played(state.turn, 0, replied)


def mix(weighted):
    """Adds up dicts of chances, each with its weight."""
    total = defaultdict(int)
    for weight, chances in weighted:
        for key, chance in chances.items():
            total[key] += weight * chance
    return total


class Plain:
    """The odds under one set of rules."""

    def __init__(self, number=float):
        self.number = number
        self.rounds, self.starts, self.solved = {}, {}, {}

    def round_like(self, state):
        if self.kind(state) not in self.rounds:
            self.rounds[self.kind(state)] = PlainRound(state, self.number)
        return self.rounds[self.kind(state)]

    def kind(self, state):
        rules = state.rules
        first = state.is_first_round and (
            rules.opening == "pip_sum" or rules.one_throw_rounds == "first_of_game"
        )
        one_throw = rules.one_throw_rounds == "while_stock" and state.stock > 0
        return len(state.rolling), first, one_throw

    def after(self, state, ending):
        """The state after a round. Who took a break is back."""
        seats, (winner, loser, worth) = state.rolling_from(state.leader), ending
        return end_round(replace(state, paused=()), seats[winner], seats[loser], worth)[0]

    def round(self, state, for_the_half=True):
        """The choices and the endings."""
        round, seats = self.round_like(state), state.rolling_from(state.leader)
        if for_the_half and len(state.playing) == 2:

            def stakes(ending):
                chances = self.half_after(state, ending)
                return [chances.get(player, 0) for player in seats]

            return round.for_the_half(state, stakes)
        if not state.between_rounds:
            return round.for_the_round(state)
        if self.kind(state) not in self.starts:
            self.starts[self.kind(state)] = round.for_the_round(state)
        return self.starts[self.kind(state)]

    def half_after(self, state, ending):
        after = self.after(state, ending)
        if loser := after.halves[len(state.halves) - 1].loser:
            return {loser: 1}
        return self.half_between_rounds(after)

    def half(self, state, endings=None):
        endings = endings or self.round(state)[1]
        return mix((p, self.half_after(state, ending)) for ending, p in endings.items())

    def half_between_rounds(self, state):
        seats = state.playing_from(state.leader)
        if holding(state) not in self.solved:
            if state.stock or state.sudden_death:
                chances = self.half(state)
                self.solved[holding(state)] = [chances[player] for player in seats]
            else:
                self.solve_loops(state)
        return dict(zip(seats, self.solved[holding(state)], strict=True))

    def solve_loops(self, first):
        """Solves all holdings that the same players can reach with an empty stock."""
        players, round = len(first.playing), self.round_like(first)
        worths = {1, *(round.worth(hand) for _p, hand, _keeps in round.casts(1, 0, ()))}
        seats = range(players)
        possible = [(w, lo, x) for w in seats for lo in seats for x in worths if w != lo]
        states, links, waiting = {}, {}, [first]
        while waiting:
            state = waiting.pop()
            if (key := holding(state)) in states or key in self.solved:
                continue
            states[key], order = state, state.playing_from(state.leader)
            for ending in possible:
                after = self.after(state, ending)
                if len(after.playing) == players and not after.stock:
                    waiting.append(after)
                    then = after.playing_from(after.leader)
                    links[key, ending] = holding(after), [then.index(p) for p in order]
                else:
                    chances = self.half_after(state, ending)
                    links[key, ending] = None, [chances.get(player, 0) for player in order]

        def once_more(key, endings):
            total = [0] * players
            for ending, p in endings.items():
                then, row = links[key, ending]
                for seat in seats:
                    total[seat] += p * (self.solved[then][row[seat]] if then else row[seat])
            change = max(abs(a - b) for a, b in zip(total, self.solved[key], strict=True))
            self.solved[key] = total
            return change

        self.solved |= {key: [1 / players] * players for key in states}
        # The last two's best play depends on the chances, so it is found again until it stays.
        while True:
            played = {key: self.round(state)[1] for key, state in states.items()}
            changes = [1]
            while changes[-1] > 1e-14:
                changes.append(max(once_more(*each) for each in played.items()))
            if changes[1] < 1e-11:
                return

    def game(self, state, half=None):
        def game_after(loser):
            after = end_half(replace(state, paused=()), loser)
            if after.loser:
                return {after.loser: 1}
            return self.game(after, self.half_between_rounds(after))

        return mix((p, game_after(loser)) for loser, p in (half or self.half(state)).items() if p)


def holding(state):
    mats = tuple(state.mats[player] for player in state.playing_from(state.leader))
    return state.stock, mats, "round" in state.sudden_death


def first_half(rules, players):
    """Each seat's chance of losing the first half, which takes every holding that it can reach."""
    chances = Plain().half(start(rules, players))
    return [chances[player] for player in players]
