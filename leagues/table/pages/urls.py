from django.urls import path

from leagues.table.pages import comparing, earlier, fines, hosting, pwa, starting, views

urlpatterns = [
    path("manifest.webmanifest", pwa.manifest, name="manifest"),
    path("service-worker.js", pwa.service_worker, name="service_worker"),
    path("offline/", pwa.offline, name="offline"),
    path("clubs/<uuid:club>/table/", views.table, {"template": "table/table.html"}, name="table"),
    path("clubs/<uuid:club>/table/on/<str:day>/", earlier.table, name="table_on"),
    path("clubs/<uuid:club>/table/evening/", starting.begin_evening, name="table_evening"),
    path("clubs/<uuid:club>/table/game/", starting.begin_game, name="table_game"),
    path("clubs/<uuid:club>/table/compare/<uuid:game>/", comparing.with_stored),
    path("clubs/<uuid:club>/table/fine/", fines.give, name="table_fine"),
    path("clubs/<uuid:club>/table/withdraw-fine/", fines.withdraw, name="table_withdraw_fine"),
    path("clubs/<uuid:club>/table/host/", hosting.choose, name="table_host"),
    path("clubs/<uuid:club>/tv/", views.table, {"template": views.TV}, name="tv"),
]
