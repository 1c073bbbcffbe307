from django.contrib.auth.views import LogoutView
from django.urls import include, path

from clubs.auth.pages import accounts, devices, handing_over, invitations, joining, views

club = [
    path("invite/", invitations.invite, name="invite"),
    path("invite/<uuid:invitation>/revoke/", invitations.revoke_link, name="revoke_link"),
    path("waiting/<uuid:waiting>/", joining.decide, name="decide_phone"),
    path("hand-over/", handing_over.hand_club_over, name="hand_over"),
    path("devices/<uuid:membership>/", invitations.save_device, name="save_device"),
    path("devices/<uuid:membership>/revoke/", invitations.revoke_device, name="revoke_device"),
]

urlpatterns = [
    path("", views.start, name="start"),
    path("account/", views.account, name="account"),
    path("account/details/", accounts.details, name="account_details"),
    path("account/password/", accounts.ChangePassword.as_view(), name="change_password"),
    path("account/close/", accounts.close, name="close_account"),
    path("account/devices/", devices.own_devices, name="own_devices"),
    path("account/devices/<uuid:device>/end/", devices.end_device, name="end_device"),
    path("account/code/", devices.show_code, name="show_code"),
    path("code/", devices.enter_code, name="enter_code"),
    path("code/<str:code>/", devices.enter_code, name="code_link"),
    path("confirm/<str:code>/", accounts.confirm_address, name="confirm_address"),
    path("recover/", accounts.recover, name="recover"),
    path("recover/<uidb64>/<token>/", accounts.NewPassword.as_view(), name="new_password"),
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(next_page="web:sign_in"), name="sign_out"),
    path("join/<str:code>/", joining.join, name="join"),
    path("waiting/", joining.waiting, name="waiting"),
    path("clubs/<uuid:club>/", include(club)),
]
