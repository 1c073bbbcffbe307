from django.urls import path

from leagues.corrections.api import CorrectionView

urlpatterns = [path("games/<uuid:pk>/correct/", CorrectionView.as_view())]
