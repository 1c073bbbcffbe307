"""The rules once more, written plainly on JSON. It shares no code with the real referee."""

from copy import deepcopy
from itertools import product


class Refused(Exception):
    pass


def require(condition):
    if not condition:
        raise Refused


def read(dice):
    return int("".join(map(str, sorted(dice, reverse=True))))


class Table:
    def __init__(self, rules, players, leader):
        self.rules, self.seats, self.left, self.paused = rules, list(players), [], set()
        self.full_stock = rules["mats_by_players"].get(str(len(players)), rules["mats"])
        self.status, self.loser, self.sudden, self.before_round = "playing", None, set(), None
        self.halves, self.last_round = [], None
        self.begin_half(players, leader, final=False)

    # Hands

    def usual(self, number):
        """Strength, kind and worth. The higher the strength the better."""
        if number == 111:
            return 5000, "schock_aus", self.rules["schock_aus_mats"]
        if number % 100 == 11:
            low = number == 211 and self.rules["schock2_below_general"]
            return (2900 if low else 4000 + number), "schock", number // 100
        if number % 111 == 0:
            return 3000 + number, "general", 3
        if number in (654, 543, 432, 321):
            return 2000 + number, "straight", 2
        return number, "plain", 1

    def judge(self, number, built=False):
        strength, kind, worth = self.usual(number)
        strength = (strength,)
        for index, special in enumerate(self.rules["special_hands"]):
            if read(special["dice"]) == number:
                strength = (*self.judge(read(special["above"]))[0], -index)
                kind, worth = "special", special["mats"]
        if built and kind in self.rules["one_throw_only"]:
            return (number,), "plain", 1
        return strength, kind, worth

    def strength(self, hand):
        strength, kind, _ = self.judge(hand["number"], hand["built"])
        turn = self.hands.index(hand)
        if self.counts_pips():
            return sum(map(int, str(hand["number"]))), -turn
        later = kind == "schock_aus" and self.rules["schock_aus_tie"] == "later_seat"
        return strength, {
            "throws_then_seat": (-hand["throws"], -turn),
            "seat": -turn,
            "one_throw_then_seat": (not hand["built"], -turn),
            "later_seat": turn,
            "roll_off": 0,
        }["later_seat" if later else self.rules["tie_break"]]

    def is_opening(self):
        return len(self.halves) == 1 and self.round == 1

    def counts_pips(self):
        return self.is_opening() and self.rules["opening"] == "pip_sum"

    # Turns

    def around(self, player, among):
        at = self.seats.index(player)
        return [each for each in self.seats[at:] + self.seats[:at] if each in among]

    def rollers(self):
        return [player for player in self.playing if player not in self.paused]

    def to_roll(self):
        if self.status != "playing" or self.tie:
            return None
        return self.around(self.leader, self.rollers())[len(self.hands)]

    def limit(self):
        when = self.rules["one_throw_rounds"]
        if self.counts_pips() or (when == "first_of_game" and self.is_opening()):
            return 1
        if when == "while_stock" and self.stock:
            return 1
        follows = self.hands and self.rules["throw_limit"] == "leader"
        return min(self.hands[0]["throws"], 3) if follows else 3

    def has_bonus(self):
        rules = self.rules
        return (
            rules["sixes_when"] == "bonus_roll" and rules["sixes"] != "none" and self.limit() == 3
        )

    def keeps(self):
        """Tries every fate for every die."""
        rules, spare, found = self.rules, self.limit() - self.throws, set()
        bonus = self.throws == 3 and self.has_bonus()
        old_fates = ("stay", "back") if rules["kept_may_return"] else ("stay",)
        for fates in product(
            *[("stay", "back", "turn")] * len(self.cast), *[old_fates] * len(self.kept)
        ):
            dice = list(zip(self.cast + self.kept, fates, strict=True))
            turned = [face for face, fate in dice if fate == "turn"]
            most = {
                "none": 0,
                "pair": 1,
                "pair_and_triple": 2,
                "one_per_roll_left": min(2, spare + bonus),
            }
            if turned and (
                set(turned) != {6}
                or (6, "back") not in dice[: len(self.cast)]
                or len(turned) > most[rules["sixes"]]
                or (rules["sixes_when"] == "first_roll" and self.throws != 1)
            ):
                continue
            kept = [1 if fate == "turn" else face for face, fate in dice if fate != "back"]
            allowed = rules["keep"] == "any" or set(kept) <= {1}
            if len(kept) < 3 and allowed and (spare > 0 or (bonus and turned)):
                found.add(tuple(sorted(kept, reverse=True)))
        return found

    def roll(self, player, dice, kept, stand):
        require(player == self.to_roll() and tuple(kept) in self.keeps())
        self.cast, self.kept, self.throws = dice, kept, self.throws + 1
        if stand or not self.keeps():
            self.stand(player)

    def stand(self, player):
        require(player == self.to_roll() and self.throws)
        self.end_turn(player, self.cast + self.kept, self.throws, bool(self.kept))

    def hand(self, player, dice, throws, built):
        require(player == self.to_roll() and not self.throws)
        require(throws <= self.limit() or (throws == 4 and self.has_bonus() and 1 in dice))
        require(not built or (throws > 1 and (self.rules["keep"] == "any" or 1 in dice)))
        self.end_turn(player, dice, throws, built or throws == 4)

    def end_turn(self, player, dice, throws, built):
        self.hands.append({"by": player, "number": read(dice), "throws": throws, "built": built})
        self.cast, self.kept, self.throws = [], [], 0
        if len(self.hands) < len(self.rollers()):
            return
        lowest, highest = self.sharing(min), self.sharing(max)
        tie = (lowest if lowest[1:] else [], highest if highest[1:] and not self.stock else [])
        if any(tie):
            self.tie = tie
        else:
            self.settle(highest[0], lowest[0], self.best_worth())

    def sharing(self, extreme):
        wanted = extreme(map(self.strength, self.hands))
        return [hand["by"] for hand in self.hands if self.strength(hand) == wanted]

    def best_worth(self):
        best = max(self.hands, key=self.strength)
        return 1 if self.counts_pips() else self.judge(best["number"], best["built"])[2]

    # Rounds

    def roll_off(self, loser, winner):
        require(self.tie)
        require(loser in (self.tie[0] or [None]) and winner in (self.tie[1] or [None]))
        loser = loser or self.sharing(min)[0]
        winner = winner or next(player for player in self.sharing(max) if player != loser)
        require(winner != loser)
        self.settle(winner, loser, self.best_worth())

    def told_round(self, loser, mats, winner, note=""):
        require(loser in self.rollers() and winner != loser)
        require(winner in self.rollers() or (winner is None and self.stock))
        self.settle(winner, loser, mats)

    def settle(self, winner, loser, worth):
        self.before_round = deepcopy(vars(self), {id(self.rules): self.rules})
        had_stock, rules = bool(self.stock), self.rules
        if worth == "all" or "round" in self.sudden or rules["format"] == "one_round":
            moved = self.stock + sum(self.mats.values()) - self.mats[loser]
            self.mats = dict.fromkeys(self.mats, 0) | {loser: self.mats[loser] + moved}
            self.stock = 0
        elif self.stock:
            moved = min(worth, self.stock)
            self.stock -= moved
            self.mats[loser] += moved
        else:
            moved = min(worth, self.mats[winner])
            self.mats[winner] -= moved
            two_remain = rules["phase_two"] == "discard_when_two_remain" and len(self.playing) == 2
            self.mats[loser] += 0 if two_remain or rules["phase_two"] == "discard" else moved
        self.last_round = winner, loser, moved, had_stock
        self.round += 1
        self.playing = [player for player in self.playing if self.stock or self.mats[player]]
        if self.go_on():
            way, around = rules["phase_two_leader"], self.around(loser, self.rollers())
            held = [self.mats[player] for player in around]
            if self.stock or way == "loser":
                passed = [player for player in around if player != loser]
                self.leader = (passed if rules["next_leader"] == "after_loser" else around)[0]
            else:
                at = held.index(min(held) if way == "fewest_mats" else max(held))
                self.leader = (around * 2)[at + (way == "after_most_mats")]

    def go_on(self):
        """Ends the half, or begins its next round and says so."""
        holders = [player for player in self.playing if self.mats[player]]
        over = not self.stock and len(holders) == 1
        self.note_who_is_out(holders if over else self.playing)
        if over:
            self.end_half(holders[0])
            return False
        self.clear_table()
        if len(self.rollers()) < 2:
            self.paused -= set(self.playing)
        self.leader = self.around(self.leader, self.rollers())[0]
        return True

    def note_who_is_out(self, still_in):
        out = set(self.mats) - set(still_in)
        places = [place & out for place in self.halves[-1]["out"]]
        self.halves[-1]["out"] = [place for place in [*places, out.difference(*places)] if place]

    def clear_table(self):
        self.hands, self.cast, self.kept, self.throws, self.tie = [], [], [], 0, None

    # Halves

    def begin_half(self, players, leader, final):
        self.halves.append({"final": final, "loser": None, "out": [], "tallies": []})
        self.stock, self.mats, self.playing = (
            self.full_stock,
            dict.fromkeys(players, 0),
            list(players),
        )
        self.leader, self.round = leader, 1
        self.go_on()

    def end_half(self, loser):
        self.halves[-1]["loser"] = loser
        losers, format = [half["loser"] for half in self.halves], self.rules["format"]
        if format in ("single", "one_round") or "half" in self.sudden or losers.count(loser) == 2:
            self.end("finished", loser)
        elif format == "halves_and_final" and len(losers) == 2:
            first = self.rules["final_leader"] == "first_half_loser"
            self.begin_half(losers, losers[0] if first else loser, final=True)
        else:
            self.begin_half(self.seated(), loser, final=False)

    def end(self, status, loser=None):
        self.status, self.loser, self.paused = status, loser, set()
        self.clear_table()

    def half(self, loser, schock_aus, out):
        require(loser in self.playing and set(schock_aus) <= set(self.mats))
        if out:
            require(sorted([loser, *(p for place in out for p in place)]) == sorted(self.mats))
            self.halves[-1]["out"] = [set(place) for place in out]
        elif len(self.playing) == 2:
            self.note_who_is_out([loser])
        self.end_half(loser)

    def result(self, loser):
        require(loser in self.playing)
        if self.halves[-1]["final"]:
            self.halves[-1]["loser"] = loser
        self.end("finished", loser)

    def void(self, note):
        self.end("void")

    def sudden_death(self, by):
        self.sudden.add(by)

    def tally(self, player, dice, throws):
        require(player in self.seats)
        self.halves[-1]["tallies"].append((player, read(dice), self.judge(read(dice))[1], throws))

    # Between rounds

    def seated(self):
        return [player for player in self.seats if player not in self.left]

    def pause(self, player):
        require(player in self.mats and player not in self.paused)
        self.paused.add(player)
        require(len(self.rollers()) >= 2)
        self.go_on()

    def resume(self, player):
        require(player in self.paused)
        self.paused.remove(player)

    def penalty(self, player, note):
        require(player in self.mats)
        if self.stock:
            self.stock -= 1
            self.mats[player] += 1
            self.playing = [each for each in self.playing if self.stock or self.mats[each]]
        else:
            others = [each for each in self.around(player, self.playing) if each != player]
            giver = max(others, key=self.mats.get)
            self.mats[giver] -= 1
            self.mats[player] += 1
            self.playing = list({*self.playing, player} - (set() if self.mats[giver] else {giver}))
        self.go_on()

    def leave(self, player):
        require(player in self.seated() and len(self.seated()) > 2)
        require(player not in [half["loser"] for half in self.halves])
        held = self.mats.pop(player, 0)
        self.stock += held if self.stock else 0
        self.left.append(player)
        self.paused.discard(player)
        self.playing = [each for each in self.playing if each != player]
        self.go_on()

    def join(self, player, after):
        require(player not in self.playing and not self.halves[-1]["final"])
        require(after is None or after in self.seated())
        if player not in self.mats:
            require(self.stock)
            self.left = [each for each in self.left if each != player]
            self.seats = [each for each in self.seats if each != player]
            self.seats.insert(self.seats.index(after) + 1 if after else len(self.seats), player)
            self.mats[player] = 0
        self.paused.discard(player)
        self.playing.append(player)
        self.go_on()

    def after(self, entry):
        """Another table, with this entry made."""
        fields, table = dict(entry), Table.__new__(Table)
        kind = fields.pop("type")
        if kind == "ruling":
            require(self.before_round)
        was = self.before_round if kind == "ruling" else vars(self) | {"before_round": None}
        vars(table).update(deepcopy(was, {id(self.rules): self.rules}))
        require(
            table.status == "playing" or (table.status == "finished" and kind in ("void", "tally"))
        )
        if kind in ("pause", "resume", "penalty", "leave", "join"):
            require(not table.hands and not table.throws)
        getattr(table, "told_round" if kind in ("round", "ruling") else kind)(**fields)
        return table
