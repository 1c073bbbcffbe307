from leagues.api import money_urls, season_urls

urlpatterns = [*season_urls.urlpatterns, *money_urls.urlpatterns]
