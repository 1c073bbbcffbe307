"""Two apps: one follows only the feed, and one fetches everything."""

from django.urls import resolve

from leagues.feed.kinds import kinds


class Follower:
    def __init__(self, phone, club):
        self.phone, self.club, self.feed = phone, club, f"clubs/{club}/changes/"
        self.cursor = phone.read(self.feed)["cursor"]

    def news(self, **query):
        """All that is listed since the last call, as (kind, id, removed)."""
        found, more = [], True
        while more:
            answer = self.phone.read(self.feed, after=self.cursor, **query)
            self.cursor, more = answer["cursor"], answer["more"]
            found += [(one["kind"], one["id"], one["removed"]) for one in answer["results"]]
        return found

    def kinds(self):
        return {kind for kind, _id, _removed in self.news()}


class Mirror(Follower):
    def __init__(self, phone, club):
        super().__init__(phone, club)
        self.data = everything(phone, club)

    def catch_up(self, **query):
        for name, id, removed in dict.fromkeys(self.news(**query)):
            if removed:
                self.data.pop((name, id), None)
            else:
                self.data[name, id] = _kept(self.phone.read(_route(name, id, self.club)))


def _kept(answer):
    """A closing's summary is a report, which a client fetches anew with the balances."""
    return {field: value for field, value in answer.items() if field != "summary"}


def _route(name, id, club):
    """The table of all time has the club's id."""
    routes = [kind.route for kind in kinds() if kind.name == name]
    return routes[-1 if id == club else 0].format(id=id)


def everything(phone, club):
    data = {}
    for kind in kinds():
        for id in _ids(phone, club, kind):
            answer = phone.get(kind.route.format(id=id))
            if answer.status_code == 200:
                data[kind.name, id] = _kept(answer.json())
    return data


def _ids(phone, club, kind):
    listing = kind.route.partition("{id}")[0]
    if "list" not in getattr(resolve(f"/api/v1/{listing}").func, "actions", {}).values():
        rows = kind.rows().filter(**{kind.club_path: club})
        return [str(id) for id in rows.values_list(kind.id_field, flat=True)]
    of_club = "" if listing == "clubs/" else f"&club={club}"
    ids, page = [], f"{listing}?page_size=200{of_club}"
    while page:
        answer = phone.read(page)
        ids, page = ids + [row["id"] for row in answer["results"]], answer["next"]
    return ids
