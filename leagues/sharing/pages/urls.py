from django.urls import URLPattern, include, path

from leagues.sharing.pages import posters, review


def _shared(route: str, name: str, find: posters.Finder) -> list[URLPattern]:
    """A page with the text, and the picture at the page's address plus `picture.png`."""
    return [
        path(f"{route}/share/", posters.page, {"find": find}, name=name),
        path(f"{route}/share/picture.png", posters.picture, {"find": find}),
    ]


year = "seasons/<uuid:season>/review"
club = [
    *_shared("evenings/<uuid:evening>", "share_evening", posters.of_evening),
    *_shared("calendar/<uuid:planned>", "share_date", posters.of_date),
    *_shared("season", "share_table", posters.of_table),
    *_shared("seasons/<uuid:season>", "share_table", posters.of_table),
    *_shared(year, "share_year", posters.of_year),
    *_shared(f"{year}/<uuid:player>", "share_year", posters.of_year),
    path(f"{year}/", review.review, name="year_in_review"),
    path(f"{year}/certificates.pdf", review.certificates, name="certificates"),
    path(f"{year}/<uuid:player>/certificate.pdf", review.certificates, name="certificates"),
]

urlpatterns = [path("clubs/<uuid:club>/", include(club))]
