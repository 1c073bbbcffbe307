from django.urls import path

from leagues.feed.api import ChangesView

urlpatterns = [path("clubs/<uuid:pk>/changes/", ChangesView.as_view())]
