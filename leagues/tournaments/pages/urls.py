from django.urls import URLPattern, URLResolver, include, path

from leagues.tournaments.pages import (
    card,
    card_routes,
    desk,
    drawing,
    entrants,
    entry_lists,
    hall,
    planning,
    printing,
    results,
    series,
    setup,
    tables,
)

of_a_tournament = [
    path("", desk.desk, name="tournament_desk"),
    path("live/", desk.desk, {"page": "desk_parts"}, name="tournament_live"),
    path("announce/", desk.announce, name="tournament_announce"),
    path("setup/", setup.overview, name="tournament_setup"),
    path("edit/", planning.edit, name="tournament_edit"),
    path("delete/", planning.delete, name="tournament_delete"),
    path("house-rules/", setup.house_rules, name="tournament_house_rules"),
    path("stages/<int:number>/points/", setup.points, name="tournament_points"),
    path("links/<slug:kind>/", setup.link, name="tournament_link"),
    path("entrants/", entrants.entry_list, name="tournament_entrants"),
    path("entrants/add/", entry_lists.add, name="tournament_add_entrants"),
    path("entrants/check-in/", entrants.check_in, name="tournament_check_in"),
    path("entrants/<uuid:entrant>/", entrants.edit, name="tournament_entrant"),
    path("draw/", drawing.draw, name="tournament_draw"),
    path("tie/", drawing.break_tie, name="tournament_tie"),
    path("sessions/<uuid:session>/", desk.earlier_session, name="tournament_session"),
    path("sessions/<uuid:session>/cards/", printing.table_cards, name="tournament_cards"),
    path("sessions/<uuid:session>/seating/", printing.seating_list, name="tournament_seating"),
    path("sessions/<uuid:session>/swap/", drawing.swap, name="tournament_swap"),
    path("sessions/<uuid:session>/take-back/", drawing.take_back, name="tournament_take_back"),
    path("sessions/<uuid:session>/clock/", drawing.set_clock, name="tournament_clock"),
    path("tables/<uuid:table>/", tables.overview, name="tournament_table"),
    path("tables/<uuid:table>/manage/", tables.manage, name="tournament_manage_table"),
    path("tables/<uuid:table>/sheet/", tables.sheet, name="tournament_sheet"),
    path("tables/<uuid:table>/sheet/save/", tables.save_sheet, name="tournament_save_sheet"),
    path("results/", results.result_list, name="tournament_results"),
    path("results.<slug:format>", results.download, name="tournament_export"),
    path("certificates/", results.certificates, name="tournament_certificates"),
]

of_a_club: list[URLPattern | URLResolver] = [
    path("tournaments/", planning.index, name="tournaments"),
    path("tournaments/templates/", planning.choose_template, name="tournament_templates"),
    path("tournaments/new/", planning.new, name="new_tournament"),
    path("tournaments/<uuid:tournament>/", include(of_a_tournament)),
    path("series/new/", series.edit, name="new_series"),
    path("series/<uuid:series>/", series.table, name="series"),
    path("series/<uuid:series>/edit/", series.edit, name="edit_series"),
    path("series/<uuid:series>/people/", series.people, name="series_people"),
    path("series/<uuid:series>/delete/", series.delete, name="delete_series"),
]

of_a_card = [
    path("table/", card.table_page, name="card"),
    path("keep-score/", card.keep_score, name="card_keep_score"),
    path("hand-over/", card.hand_over, name="card_hand_over"),
    path("access/", card_routes.access, name="card_access"),
    path("all-sent/", card_routes.all_sent, name="card_all_sent"),
    path("compare/<uuid:game>/", card_routes.compare, name="card_compare"),
    path("late/", card_routes.late, name="card_late"),
    path("games/", card_routes.start, name="card_start"),
    path("games/<uuid:game>/", card_routes.game_now, name="card_game"),
    path("games/<uuid:game>/entries/", card_routes.enter, name="card_entries"),
]

urlpatterns = [
    path("tournament/<slug:code>/live/", hall.live, name="hall_live"),
    path("tournament/<slug:code>/", hall.phone, name="hall"),
    path("tournament/<slug:code>/screen/", hall.screen, name="hall_screen"),
    path("enter/<slug:code>/", entrants.enter_by_link, name="enter_tournament"),
    path("card/<slug:code>/", include(of_a_card)),
    path("clubs/<uuid:club>/", include(of_a_club)),
]
