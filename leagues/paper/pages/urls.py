from django.urls import path

from leagues.paper.pages import views

urlpatterns = [
    path("clubs/<uuid:club>/paper/", views.start, name="paper"),
    path("clubs/<uuid:club>/paper/print/", views.printed, name="paper_print"),
    path("clubs/<uuid:club>/paper/grid/", views.typed, name="paper_grid"),
    path("clubs/<uuid:club>/paper/move/", views.move, name="paper_move"),
    path("clubs/<uuid:club>/paper/saved/", views.saved, name="paper_saved"),
]
