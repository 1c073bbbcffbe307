from django.contrib.auth.views import LogoutView
from django.urls import include, path
from django.views.i18n import set_language

from schocken_site.web import doors, founding, home, installing, inviting
from schocken_site.web.table import fines
from schocken_site.web.table.views import table

app_name = "web"

club = [
    path("", home.home, name="home"),
    path("table/", table, {"template": "web/table/table.html"}, name="table"),
    path("table/withdraw-fine/", fines.withdraw, name="table_withdraw_fine"),
    path("tv/", table, {"template": "web/table/tv.html"}, name="tv"),
    path("settings/", founding.settings, name="settings"),
    path("invite/", inviting.invite, name="invite"),
    path("invite/<uuid:invitation>/revoke/", inviting.revoke_link, name="revoke_link"),
    path("devices/<uuid:membership>/", inviting.save_device, name="save_device"),
    path("devices/<uuid:membership>/revoke/", inviting.revoke_device, name="revoke_device"),
]

urlpatterns = [
    path("", doors.start, name="start"),
    path("account/", doors.account, name="account"),
    path("sign-in/", doors.sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(next_page="web:sign_in"), name="sign_out"),
    path("language/", set_language, name="language"),
    path("join/<str:code>/", doors.join, name="join"),
    path("setup/<str:code>/", founding.setup, name="setup"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service_worker"),
    path("offline/", installing.offline, name="offline"),
    path("clubs/new/", founding.new_club, name="new_club"),
    path("clubs/<uuid:club>/", include(club)),
    path("", include("schocken_site.web.season.urls")),
    path("", include("schocken_site.web.money.urls")),
    path("", include("schocken_site.web.records.urls")),
]
