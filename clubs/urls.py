from django.urls import path
from rest_framework.routers import SimpleRouter

from clubs.auth import account_api as account
from clubs.auth import api as auth
from clubs.auth import joining_api as joining
from clubs.people import api as people

router = SimpleRouter()
router.register("players", people.PlayerViewSet)
router.register("periods", people.PeriodViewSet)
router.register("invitations", auth.InvitationViewSet)
router.register("join-requests", joining.JoinRequestViewSet)
router.register("memberships", auth.MembershipViewSet)

urlpatterns = [
    path("auth/login/", auth.LoginView.as_view()),
    path("auth/invitation/", joining.OpenInvitationView.as_view()),
    path("auth/join/", auth.JoinView.as_view()),
    path("auth/logout/", auth.LogoutView.as_view()),
    path("auth/me/", auth.MeView.as_view()),
    path("auth/account/", account.AccountView.as_view()),
    path("auth/recover/", account.RecoveryView.as_view()),
    path("auth/codes/", account.CodesView.as_view()),
    path("auth/redeem/", account.RedeemView.as_view()),
    path("auth/devices/", account.DevicesView.as_view()),
    path("auth/devices/<uuid:id>/", account.DeviceView.as_view()),
    *router.urls,
]
