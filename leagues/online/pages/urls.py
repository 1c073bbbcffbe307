from django.urls import path

from leagues.online.pages import actions, lobby, views

urlpatterns = [
    path("clubs/<uuid:club>/online/", lobby.lobby, name="online"),
    path("clubs/<uuid:club>/online/practice/", lobby.practise, name="practise"),
    path("clubs/<uuid:club>/online/games/<uuid:game>/", lobby.go_to_game, name="online_game"),
    path("play/<str:code>/", views.table_page, name="online_table"),
    path("play/<str:code>/live/", views.live_parts, name="online_live"),
    path("play/<str:code>/sit/", views.take_seat, name="online_seat"),
    path("play/<str:code>/act/", actions.act, name="online_action"),
]
