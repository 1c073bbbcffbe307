import random

from games import services
from games.rules.entries import write_entry
from games.rules.house_rules import HouseRules
from games.simulation import play_out
from leagues.luck import preparer
from tests.pub import DAY, committed

# A should have stood on 644, and then B throws a Schock aus.
REGRET = "A 532 644 6+21, B 111, C 653\nA half"


def set_odds(pub, odds):
    assert pub.owner.patch(f"clubs/{pub.id}/", {"odds": odds}).status_code == 200


def rolled_game(pub, players="ABC", seed=0, day=DAY, **rules):
    game = pub.game(players, day=day, **rules)
    rolls = play_out(HouseRules(**rules), game.seating, random.Random(seed))
    with committed():
        posted = [services.read_posted(write_entry(roll)) for roll in rolls]
        return services.add_entries(None, game.id, posted)[0]


def when_ready(client, path):
    """Asks, lets the preparer work, and asks again."""
    client.get(path)
    preparer.work()
    return client.get(path)
