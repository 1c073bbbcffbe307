from django.urls import path

from leagues.transfer.pages import views

urlpatterns = [
    path("clubs/<uuid:club>/files/", views.records, name="records"),
    path("clubs/<uuid:club>/files/download/", views.download, name="download"),
    path("clubs/<uuid:club>/files/blank/<slug:name>.xlsx", views.blank, name="blank_workbook"),
    path("clubs/<uuid:club>/files/archive/", views.archive, name="archive"),
    path("clubs/<uuid:club>/files/<uuid:record>/take-back/", views.take_back, name="take_back"),
]
