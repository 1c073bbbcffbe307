#!/usr/bin/env python3
"""Plays a whole game over HTTP, then prints who lost, the standings and the drinks owed.

Needs only Python. Sign in as a superuser, such as the one that `make run` prints: each run
founds a new club.
"""

import argparse
import json
import random
import time
import urllib.error
import urllib.request
import uuid

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("username")
parser.add_argument("password")
parser.add_argument("--url", default="http://127.0.0.1:8000")
options = parser.parse_args()
headers = {"Content-Type": "application/json"}


def call(path, **body):
    data = json.dumps(body).encode() if body else None
    request = urllib.request.Request(f"{options.url}/api/v1/{path}", data, headers)
    try:
        with urllib.request.urlopen(request) as answer:
            return json.load(answer)
    except urllib.error.HTTPError as refusal:
        raise SystemExit(json.load(refusal)["errors"][0]["detail"]) from None
    except urllib.error.URLError as error:
        raise SystemExit(f"Is the server running at {options.url}? {error.reason}") from None


def settled(path):
    for _ in range(150):
        if (answer := call(path))["up_to_date"]:
            return answer["results"]
        time.sleep(0.2)
    raise SystemExit("The game was not settled. Is a Celery worker running?")


token = call("auth/login/", username=options.username, password=options.password)["token"]
headers["Authorization"] = f"Bearer {token}"

club = call("clubs/", name="Example club")["id"]
season = call("seasons/", club=club, name="2026", starts_on="2026-01-01", ends_on="2026-12-31")
evening = call("evenings/", club=club, date="2026-01-09")
names = {call("players/", club=club, name=name)["id"]: name for name in ("Anna", "Bert", "Cem")}
game = call("games/", evening=evening["id"], players=list(names))

cup = random.Random(7)
while turn := game["turn"]:
    # The server lists what may be kept, so the client needs no rules. This one keeps its ones.
    kept = max(turn["keeps"], key=lambda keep: (keep.count(1), -len(keep)))
    dice = [cup.randint(1, 6) for _ in range(3 - len(kept))]
    roll = {"player": turn["player"], "dice": dice, "kept": kept, "stand": 1 not in dice}
    game = call(f"games/{game['id']}/rolls/", id=str(uuid.uuid4()), version=game["version"], **roll)

print(f"{names[game['loser']]} lost after {game['version']} rolls.")
for row in settled(f"seasons/{season['id']}/standings/"):
    print(f"{row['rank']}. {row['name']} {row['points']:+.2f}")
for debt in settled(f"clubs/{club}/balances/"):
    print(f"{names[debt['debtor']]} owes {names[debt['creditor']]} {debt['amount']} {debt['unit']}")
