from tests.access.roles import MEMBER

SHARED = [
    "evenings/{evening}",
    "planned-evenings/{planned}",
    "clubs/{club}",
    "seasons/{season}",
    "seasons/{season}/review",
]

API = [
    *((f"GET {thing}/{form}/", MEMBER) for thing in SHARED for form in ("picture", "text")),
    ("GET clubs/{club}/champions/", MEMBER),
    ("GET seasons/{season}/review/", MEMBER),
    ("GET seasons/{closed_season}/certificates/", MEMBER),
]

SHARED_PAGES = [
    "evenings/{evening}",
    "calendar/{planned}",
    "season",
    "seasons/{season}",
    "seasons/{season}/review",
    "seasons/{season}/review/{A}",
]

PAGES = [
    *(
        (f"GET /clubs/{{club}}/{thing}/share/{file}", MEMBER)
        for thing in SHARED_PAGES
        for file in ("", "picture.png")
    ),
    ("GET /clubs/{club}/seasons/{season}/review/", MEMBER),
    ("GET /clubs/{club}/seasons/{closed_season}/review/certificates.pdf", MEMBER),
    ("GET /clubs/{club}/seasons/{closed_season}/review/{A}/certificate.pdf", MEMBER),
]
