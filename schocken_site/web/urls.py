from django.urls import include, path
from django.views.i18n import set_language

from clubs.base.features import feature_modules
from schocken_site.web.features import FEATURES
from schocken_site.web.home import home

app_name = "web"

urlpatterns = [
    path("language/", set_language, name="language"),
    path("clubs/<uuid:club>/", home, name="home"),
    *(path("", include(each)) for each in feature_modules("pages.urls")),
    *(path("", include(f"schocken_site.web.{feature}.urls")) for feature in FEATURES),
]
