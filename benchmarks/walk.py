"""Takes the CPU time of every row of the access table and every admin page, in this process.

The club has one of everything, and its history lies before that. Each write is rolled back,
so the settlement that would follow it counts only where the answer waits for it.
"""

import logging
import time
from collections.abc import Callable
from contextlib import nullcontext
from datetime import date
from itertools import combinations_with_replacement, islice, product
from typing import Any

import time_machine
from django.apps import apps
from django.contrib import admin
from django.db import connection
from django.test import Client, override_settings
from django.test.client import ClientHandler
from rest_framework.test import APIClient

from benchmarks import history
from benchmarks.figures import cpu_milliseconds
from benchmarks.sizes import EVENINGS, PLAYERS
from clubs.auth.sign_in import new_token
from clubs.models import Membership, User
from leagues.events.lines import MOST_LINES
from leagues.settlement.services import settle
from leagues.tournaments.models import MOST_ENTRANTS, Entrant
from schocken_site.serving.long_work import DOWNLOAD
from tests import clock
from tests.access import table
from tests.access.answers import UntouchedForm
from tests.access.roles import Json
from tests.access.test_access import AsShown, admin_rows, filled, undone
from tests.whole_club import whole_club

RUNS = 2
HISTORY_ENDS = date(2023, 12, 22)
DOWNLOADS = [
    "GET clubs/{club}/exports/games.csv",
    "GET clubs/{club}/exports/games.xlsx",
    "GET clubs/{club}/archive/",
]
# Their work is meant to grow with the club.
WHOLE_CLUB = ("/hosting/delete/", "DELETE clubs/{club}/")


class Walker:
    """An owner who is also a player, so that every page has its personal parts."""

    def __init__(self, evenings: int) -> None:
        self.pub, self.ids = whole_club("Zum Anker")
        more = [str(self.pub.add_player(name).id) for name in PLAYERS[4:]]
        history.fill(self.pub.club, [*map(self.ids.get, "ABCD"), *more], evenings, HISTORY_ENDS)
        self.owner = User.objects.create_user("walker", is_staff=True)
        own = {"role": "owner", "player": self.pub.players["B"]}
        Membership.objects.create(club=self.pub.club, user=self.owner, **own)
        self.operator = User.objects.create_superuser("operator")
        # A test client loads the middleware with its first request, unless it is given this.
        self.handler = ClientHandler(enforce_csrf_checks=False)
        self.handler.load_middleware()

    def cpu(self) -> float:
        """Return the milliseconds that this process and its database have worked."""
        own = time.process_time() * 1000
        if connection.vendor == "sqlite":
            return own
        return own + cpu_milliseconds(connection.connection.info.backend_pid)

    def milliseconds(self, request: str, least: int, body: Any = None, runs: int = RUNS) -> float:
        """Return the best of several runs, because the first one fills caches."""
        user = self.operator if least == table.SUPERUSER else self.owner
        method, path = request.format(**self.ids).split()
        taken = []
        for _run in range(1 + runs):
            is_write = method != "GET"
            with undone() if is_write else nullcontext():
                send = self._sender(user, method, path, body)
                began = self.cpu()
                answer = send()
                answer.getvalue()
                taken.append(self.cpu() - began)
            if answer.status_code >= 500:
                raise RuntimeError(f"{request} answered {answer.status_code}.")
            if answer.status_code >= 400:
                break
        self.status = answer.status_code
        return min(taken)

    def _sender(self, user: User, method: str, path: str, body: Any) -> Callable[[], Any]:
        data = filled(body or {}, self.ids)
        if not path.startswith("/"):
            app = APIClient(headers={"Authorization": f"Bearer {new_token(user)}"})
            app.handler = self.handler
            format = "multipart" if "file" in data else "json"
            return lambda: getattr(app, method.lower())(f"/api/v1/{path}", data, format=format)
        browser = Client()
        browser.handler = self.handler
        browser.force_login(user)
        if isinstance(body, AsShown):
            data = dict(UntouchedForm(browser.get(path)).fields) | data
        how = {"content_type": "application/json"} if isinstance(body, Json) else {}
        return lambda: getattr(browser, method.lower())(path, data or None, **how)

    def walk(self, rows: list[Any]) -> dict[str, float]:
        """A request that is refused says nothing about speed, and is left out."""
        found = {}
        for row in rows:
            with override_settings(**table.SETTINGS.get(row[0], {})):
                milliseconds = self.milliseconds(*row)
            if self.status < 400:
                found[row[0]] = milliseconds
        return found

    def admin_rows(self) -> list[Any]:
        rows = []
        for label in table.ADMIN_MODELS:
            model, key = apps.get_model(label), label.replace(".", "_")
            path = getattr(admin.site.get_model_admin(model), "club_path", "memberships__club")
            self.ids[key] = model.objects.filter(**{path: self.pub.id})[0].pk
            rows += admin_rows(label, "{game}" if label == "games.game" else f"{{{key}}}")
        return rows

    def end_of_a_game(self) -> float:
        taken = []
        for _run in range(1 + RUNS):
            game = self.pub.game("ABC")
            settle(self.pub.club.id)
            began = self.cpu()
            self.pub.play(game, "A result")
            settle(self.pub.club.id)
            taken.append(self.cpu() - began)
        return min(taken)

    def at_the_limits(self, pages: list[Any]) -> dict[str, float]:
        owner, ids = self.pub.owner, self.ids
        hands = product(combinations_with_replacement("654321", 3), (1, 2))
        lines = [
            {"event": "hands", "hand": "".join(dice), "throws": throws}
            for dice, throws in islice(hands, MOST_LINES)
        ]
        prices = [line | {"amount": 10, "unit": "cent", "to": "kitty"} for line in lines]
        tariff = {"club": ids["club"], "starts_on": "2026-12-01", "prices": prices}
        ids["tariff"] = owner.create("tariffs/", **tariff)["id"]
        formula = {"points": [line | {"points": 1} for line in lines]}
        changed = {"scoring": "formula", "formula": formula}
        if owner.patch(f"seasons/{ids['season']}/", changed).status_code != 200:
            raise RuntimeError("The longest formula was refused.")
        cup = f"tournaments/{ids['open_tournament']}/"
        room = MOST_ENTRANTS - Entrant.objects.filter(tournament=ids["open_tournament"]).count()
        owner.create(f"{cup}entrants/", text="\n".join(f"Player {n}" for n in range(room)))
        settle(self.pub.club.id)
        words = ("tariff", "season", "{open_tournament}")
        return self.walk([row for row in pages if any(word in row[0] for word in words)])


def walk(evenings: int) -> dict[str, Any]:
    logging.getLogger("django.request").setLevel(logging.ERROR)
    with time_machine.travel(clock.START):
        walker = Walker(evenings)
        rows = [
            row
            for row in table.API + table.PAGES + table.ADMIN + walker.admin_rows()
            if row[1] < table.NOBODY
            and not DOWNLOAD.search(row[0].partition("?")[0])
            and not row[0].endswith(WHOLE_CLUB)
            # Checking a password is slow on purpose.
            and "password" not in str(row)
        ]
        requests = walker.walk(rows)
        requests["A game's end, until it is settled"] = walker.end_of_a_game()
        if evenings > EVENINGS:
            return {"requests": requests}
        downloads = {each: walker.milliseconds(each, table.OWNER, runs=0) for each in DOWNLOADS}
        pages = [row for row in rows if row[0].startswith("GET /clubs/")]
        return {"requests": requests, "downloads": downloads, "limits": walker.at_the_limits(pages)}
