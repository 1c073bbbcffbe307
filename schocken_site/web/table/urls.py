from django.urls import path

from schocken_site.web.table import comparing, earlier, fines, hosting, starting, views

urlpatterns = [
    path(
        "clubs/<uuid:club>/table/", views.table, {"template": "web/table/table.html"}, name="table"
    ),
    path("clubs/<uuid:club>/table/on/<str:day>/", earlier.table, name="table_on"),
    path("clubs/<uuid:club>/table/evening/", starting.begin_evening, name="table_evening"),
    path("clubs/<uuid:club>/table/game/", starting.begin_game, name="table_game"),
    path("clubs/<uuid:club>/table/compare/<uuid:game>/", comparing.with_stored),
    path("clubs/<uuid:club>/table/withdraw-fine/", fines.withdraw, name="table_withdraw_fine"),
    path("clubs/<uuid:club>/table/host/", hosting.choose, name="table_host"),
    path("clubs/<uuid:club>/tv/", views.table, {"template": "web/table/tv.html"}, name="tv"),
]
