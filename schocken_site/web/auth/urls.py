from django.contrib.auth.views import LogoutView
from django.urls import include, path

from schocken_site.web.auth import invitations, views

club = [
    path("invite/", invitations.invite, name="invite"),
    path("invite/<uuid:invitation>/revoke/", invitations.revoke_link, name="revoke_link"),
    path("devices/<uuid:membership>/", invitations.save_device, name="save_device"),
    path("devices/<uuid:membership>/revoke/", invitations.revoke_device, name="revoke_device"),
]

urlpatterns = [
    path("", views.start, name="start"),
    path("account/", views.account, name="account"),
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(next_page="web:sign_in"), name="sign_out"),
    path("join/<str:code>/", views.join, name="join"),
    path("clubs/<uuid:club>/", include(club)),
]
