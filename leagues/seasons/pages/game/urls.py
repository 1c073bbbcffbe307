from django.urls import path

from leagues.seasons.pages.game import views

urlpatterns = [path("", views.game_page, name="game")]
