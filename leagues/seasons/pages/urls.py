from django.urls import URLPattern, URLResolver, include, path

from leagues.seasons.pages import (
    breakdown,
    evenings,
    formula,
    leaderboard,
    managing,
    players,
    publishing,
    records,
    rules,
)

club: list[URLPattern | URLResolver] = [
    path("season/", leaderboard.leaderboard, name="leaderboard"),
    path("season/records/", records.records, name="club_records"),
    path("players/<uuid:player>/", players.player_page, name="player"),
    path("players/<uuid:player>/points/", breakdown.by_evening, name="points"),
    path(
        "players/<uuid:player>/points/<uuid:evening>/", breakdown.by_game, name="points_of_evening"
    ),
    path("evenings/", evenings.evenings, name="evenings"),
    path("evenings/<uuid:evening>/", evenings.evening_page, name="evening"),
    path("evenings/<uuid:evening>/edit/", evenings.edit, name="edit_evening"),
    path("games/<uuid:game>/", include("leagues.seasons.pages.game.urls")),
    path("rules/", rules.rules, name="rules"),
    path("rules/edit/", rules.edit, name="house_rules"),
    path("seasons/new/", managing.edit, name="new_season"),
    path("seasons/<uuid:season>/", managing.edit, name="edit_season"),
    path("seasons/<uuid:season>/points/", formula.edit, name="formula"),
    path("seasons/<uuid:season>/close/", managing.close, name="close_season"),
    path("seasons/<uuid:season>/reopen/", managing.reopen, name="reopen_season"),
    path("seasons/<uuid:season>/delete/", managing.delete, name="delete_season"),
    path("public-links/", publishing.links, name="public_links"),
    path("public-links/<uuid:link>/revoke/", publishing.revoke, name="revoke_public_link"),
]

urlpatterns = [
    path("clubs/<uuid:club>/", include(club)),
    path("public/<str:code>/", publishing.public_leaderboard, name="public_leaderboard"),
]
