from games.rules.entries import Result
from leagues.tournaments.models import Series, Tournament
from leagues.tournaments.services import draws, entering, entry_lists, tables
from leagues.tournaments.services.links import open_link
from leagues.tournaments.services.people import identify
from leagues.tournaments.services.series import save_series
from leagues.tournaments.services.tournaments import save_tournament
from tests.pub import DAY, committed

STAGES = [
    {"kind": "points", "table_size": 2, "games": 2, "minutes": 30, "advance": 2},
    {"kind": "lives", "table_size": 2, "lives": 1},
]


def add_to(pub, ids):
    """A tournament that takes entries, one that is drawn, and one that is being played."""

    def tournament(key, names):
        made = Tournament(club=pub.club, name=key, date=DAY, stages=STAGES, series=series)
        save_tournament(None, made)
        entered = entry_lists.enter_list(None, made, names)
        ids[key] = str(made.id)
        return made, entered

    with committed():
        series = save_series(None, Series(club=pub.club, name="Dorfcup", best=2, places=[5, 3]))
        ids["series"] = str(series.id)

        coming, entered = tournament("open_tournament", "Erna; Rot\nFritz")
        ids["entrant"] = str(entered[0].id)
        ids["entry_code"] = open_link(None, coming, "entry").code

        other = save_series(None, Series(club=pub.club, name="Kreiscup"), [coming.id])
        identify(None, other, [[entered[0].id]])

        drawn, entered = tournament("drawn_tournament", "Gerd\nHeike")
        session = draws.draw(None, drawn, seed=1)
        ids.update(drawn_session=str(session.id), drawn_table=str(session.tables.get().id))
        ids.update(Gerd=str(entered[0].player_id), Heike=str(entered[1].player_id))

        running, entered = tournament("tournament", "Ida; Blau")
        member = entering.enter(None, running, player=pub.players["D"])
        table = draws.draw(None, running, seed=1).tables.get()
        (game,) = tables.type_results(None, table, [[Result(str(member.player_id))]])
        ids.update(session=str(table.session_id), table=str(table.id), table_game=str(game.id))
        ids["tournament_code"] = open_link(None, running, "public").code


def add_to_archive(pub):
    add_to(pub, {})
