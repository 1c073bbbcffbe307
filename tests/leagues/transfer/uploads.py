from django.core.files.uploadedfile import SimpleUploadedFile

from leagues.seasons.services.tables import standings
from tests.pub import committed


def upload(pub, content, client=None, **fields):
    data = content.encode() if isinstance(content, str) else content
    body = {"club": pub.id, "file": SimpleUploadedFile("alt.csv", data), **fields}
    return (client or pub.owner).post("imports/", body, format="multipart")


def imported(pub, content, **fields):
    response = upload(pub, content, **fields)
    assert response.status_code in (200, 201), response.content
    return response.json()


def record_of(pub):
    """For each player: games, games lost."""
    with committed():
        return {row.name: (row.games, row.games_lost) for row in standings(pub.club.id).results}


def owed(pub):
    names = {str(player.id): player.name for player in pub.club.players.all()}
    rows = pub.owner.read(f"clubs/{pub.id}/balances/")["results"]
    return {
        (names.get(r["debtor"]), names.get(r["creditor"]), r["unit"]): r["amount"] for r in rows
    }
