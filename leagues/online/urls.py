from django.urls import path

from leagues.online.api import CupsViewSet

urlpatterns = [
    path(f"games/<uuid:pk>/{route}/", CupsViewSet.as_view({"post": action}, detail=True))
    for route, action in [("throws", "throw"), ("lifts", "lift"), ("play-outs", "play_out")]
]
