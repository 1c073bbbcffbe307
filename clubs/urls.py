from django.urls import path
from rest_framework.routers import SimpleRouter

from clubs.auth import api as auth
from clubs.people import api as people

router = SimpleRouter()
router.register("players", people.PlayerViewSet)
router.register("periods", people.PeriodViewSet)
router.register("invitations", auth.InvitationViewSet)
router.register("memberships", auth.MembershipViewSet)

urlpatterns = [
    path("auth/login/", auth.LoginView.as_view()),
    path("auth/join/", auth.JoinView.as_view()),
    path("auth/logout/", auth.LogoutView.as_view()),
    path("auth/me/", auth.MeView.as_view()),
    *router.urls,
]
