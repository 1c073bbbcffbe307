from django.urls import path

from schocken_site.privacy.pages import views

urlpatterns = [
    path("legal/", views.legal_notice, name="legal_notice"),
    path("privacy/", views.privacy, name="privacy"),
    path("account/data/", views.own_data_file, name="own_data"),
]
