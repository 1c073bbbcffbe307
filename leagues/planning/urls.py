from django.urls import path
from rest_framework.routers import SimpleRouter

from leagues.planning.api import views

router = SimpleRouter()
router.register("calendar-rules", views.CalendarRuleViewSet)
router.register("planned-evenings", views.PlannedEveningViewSet)

deadline = views.DeadlineViewSet.as_view({"get": "read", "patch": "change"}, detail=True)
link = views.CalendarLinkViewSet.as_view(
    {"get": "read", "post": "make", "delete": "revoke"}, detail=True
)

urlpatterns = [
    *router.urls,
    path("clubs/<uuid:pk>/excuse-deadline/", deadline),
    path("clubs/<uuid:pk>/calendar-link/", link),
]
