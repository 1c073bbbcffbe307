from django.urls import path

from leagues.corrections.pages import views

urlpatterns = [
    path("clubs/<uuid:club>/games/<uuid:game>/correct/", views.correct_game, name="correct_game")
]
