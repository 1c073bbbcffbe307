"""Each template is played to its end, and the test works out the ranks for itself."""

import random
from collections import Counter

import pytest

from clubs.base.refusals import Conflict
from games.replay import start_of
from games.rules import referee
from games.rules.entries import HalfEntry
from games.rules.house_rules import HouseRules
from games.services import Posted, add_entries
from games.simulation import play_out
from leagues.settlement.services import settle
from leagues.settlement.verifying import differences
from leagues.tournaments.forecast import forecast
from leagues.tournaments.models import Tournament
from leagues.tournaments.presets import templates
from leagues.tournaments.services import draws, tables
from tests.leagues.tournaments.organiser import Cup

# What a half earns by the order of getting out, for each size of table.
WERL = {4: [3, 2, 1], 3: [3, 1], 2: []}


def by_dice(seats, chance):
    """A game's halves, each decided by one throw: the seats from best to worst, and Schock aus."""
    halves = []
    while len(halves) < 2 or (len(halves) == 2 and halves[0][0][-1] != halves[1][0][-1]):
        players = seats if len(halves) < 2 else [order[-1] for order, _lucky in halves]
        throws = {p: sum(chance.choices(range(1, 7), k=3)) + chance.random() for p in players}
        order = sorted(players, key=throws.get)
        halves.append((order, [p for p in order[:1] if throws[p] < 5]))
    return halves


def merit_in(template, halves, player):
    """Lower is better: the points, then the tie-break."""
    orders = [order for order, _lucky in halves]
    lost_halves, lost = sum(o[-1] == player for o in orders[:2]), orders[-1][-1] == player
    if template == "schockfreunde":
        return -(2 - lost_halves - (lost and len(orders) == 3)), 0
    if template == "werl":
        earned = [dict(zip(o, WERL[len(o)], strict=False)).get(player, 0) for o in orders[:2]]
        return -(sum(earned) - lost), 0
    return lost_halves + lost, lost


class Plainly:
    """Plays, and keeps for each player a key by which the lower is the better."""

    def __init__(self, template, tournament, chance):
        self.template, self.tournament, self.chance = template, tournament, chance
        self.keys, self.schock_aus, self.first_points = {}, Counter(), {}
        self.sessions = 0

    def play(self, players):
        for number, stage in enumerate(self.tournament.stages, 1):
            self.number, self.stage, self.settled = number, stage, None
            players = (self.points if stage["kind"] == "points" else self.lives)(players)

    def draw(self, number, players):
        if len(players) > 7:
            # Otherwise the draw has to count the tables itself.
            settle(self.tournament.club_id)
        if self.number > 1 and number == 1 and self.tied:
            with pytest.raises(Conflict) as refused:
                draws.draw(None, self.tournament)
            assert refused.value.code == "tie_at_cut"
            assert set(map(str, draws.next_draw(self.tournament).tied)) == self.tied
            self.settled = players
        session = draws.draw(None, self.tournament, seed=number, players=self.settled)
        drawn, self.settled = list(session.tables.all()), None
        sizes = [len(table.players) for table in drawn]
        assert (session.stage, session.number) == (self.number, number)
        assert sorted(p for table in drawn for p in table.players) == sorted(players)
        assert len(sizes) == -(-len(players) // self.stage["table_size"])
        assert max(sizes) - min(sizes) <= 1
        self.sessions += 1
        return drawn

    def game(self, seats):
        halves = by_dice(seats, self.chance)
        self.schock_aus.update(player for _order, lucky in halves for player in lucky)
        entries = [HalfEntry(o[-1], tuple(lucky), tuple(zip(o[:-1]))) for o, lucky in halves]
        return halves, entries

    def points(self, players):
        merits = dict.fromkeys(players, (0, 0))
        for number in range(1, self.stage["sessions"] + 1):
            for table in self.draw(number, players):
                games = [self.game(table.players) for _ in range(self.stage["games"])]
                tables.type_results(None, table, [entries for _halves, entries in games])
                for halves, _entries in games:
                    for player in table.players:
                        more, so_far = merit_in(self.template, halves, player), merits[player]
                        merits[player] = so_far[0] + more[0], so_far[1] + more[1]
        self.keys |= {player: (-self.number, *merit) for player, merit in merits.items()}
        self.first_points = self.first_points or {p: merit[0] for p, merit in merits.items()}
        best, places = sorted(players, key=merits.get), self.stage.get("advance", len(players))
        across = {merits[p] for p in best[:places]} & {merits[p] for p in best[places:]}
        self.tied = {player for player in players if merits[player] in across}
        return best[:places]

    def lives(self, players):
        number, self.tied = 0, getattr(self, "tied", None)
        while len(players) > 1 and number != self.stage.get("sessions"):
            number += 1
            drawn, players = self.draw(number, players), []
            for table in drawn:
                lives, games = dict.fromkeys(table.players, self.stage["lives"]), []
                while len(lives) > (self.stage["survivors"] if len(drawn) > 1 else 1):
                    halves, entries = self.game(list(lives))
                    games.append(entries)
                    lives[loser := halves[-1][0][-1]] -= 1
                    if not lives[loser]:
                        del lives[loser]
                        self.keys[loser] = (-self.number, -number, len(lives))
                if games:
                    tables.type_results(None, table, games)
                self.keys |= dict.fromkeys(lives, (-self.number, -number, 0))
                players += lives
        return players


def ranks_of(keys):
    return {one: 1 + sum(other < key for other in keys.values()) for one, key in keys.items()}


@pytest.mark.parametrize("size", [7, 13, 49])
@pytest.mark.parametrize("template", templates())
def test_a_template_is_played_to_its_end(pub, template, size):
    stages = templates()[template].stages
    cup = Cup(pub, stages, [f"P{n}; Team {n % 5}" for n in range(size)])
    tournament = Tournament.objects.get(id=cup.id)
    plainly = Plainly(template, tournament, random.Random(size))
    plainly.play(list(cup.ids.values()))

    found = cup.standings()
    results = {row["player"]: row for row in found["results"]}
    assert (found["finished"], found["warnings"]) == (True, [])
    assert draws.next_draw(tournament) is None
    assert forecast(stages, size).sessions == plainly.sessions
    assert {player: row["rank"] for player, row in results.items()} == ranks_of(plainly.keys)
    sign = -1 if template in ("schockfreunde", "werl") else 1
    for player, (stage, points, _tie_break) in plainly.keys.items():
        has_points = stages[-stage - 1]["kind"] == "points"
        shown = results[player]["stage"], results[player]["points"]
        assert shown == (-stage, sign * points if has_points else None)
    teams = Counter()
    for player, points in plainly.first_points.items():
        teams[results[player]["team"]] += points
    sizes = Counter(row["team"] for row in results.values() if plainly.first_points)
    durchmarsch = [(["other", "lost"], [])] * 2
    for team, members in sizes.items():
        missed = (max(sizes.values()) - members) * stages[0]["sessions"] * stages[0]["games"]
        teams[team] += missed * merit_in(template, durchmarsch, "lost")[0]
    assert {team["name"]: (team["rank"], sign * team["points"]) for team in found["teams"]} == {
        team: (rank, teams[team]) for team, rank in ranks_of(teams).items()
    }
    most = max(plainly.schock_aus.values())
    assert {prize["player"]: prize["schock_aus"] for prize in found["most_schock_aus"]} == {
        player: count for player, count in plainly.schock_aus.items() if count == most
    }


def test_a_table_played_roll_by_roll_has_the_referees_losers(pub):
    cup = Cup(pub, [{"kind": "lives", "table_size": 4, "lives": 1}], "ABC")
    cup.draw()
    table, chance, out = Tournament.objects.get().sessions.get().tables.get(), random.Random(1), []
    while not tables.progress_at(table).done:
        game = tables.next_game(None, table)
        first = game.seating.index(str(game.starter_id))
        rolls = play_out(HouseRules(), game.seating[first:] + game.seating[:first], chance)
        state = start_of(game)
        for roll in rolls:
            state, _events = referee.apply(state, roll)
        add_entries(None, game.id, [Posted(roll) for roll in rolls])
        out.append(state.loser)
    assert [row["player"] for row in cup.standings()["results"]][1:] == out[::-1]
    assert list(differences(pub.club.id)) == []
