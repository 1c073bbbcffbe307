from django.urls import path
from rest_framework.routers import SimpleRouter

from clubs.api import doors, people

router = SimpleRouter()
router.register("players", people.PlayerViewSet)
router.register("periods", people.PeriodViewSet)
router.register("invitations", doors.InvitationViewSet)
router.register("memberships", doors.MembershipViewSet)

urlpatterns = [
    path("auth/login/", doors.LoginView.as_view()),
    path("auth/join/", doors.JoinView.as_view()),
    path("auth/logout/", doors.LogoutView.as_view()),
    path("auth/me/", doors.MeView.as_view()),
    *router.urls,
]
