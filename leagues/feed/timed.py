from leagues.feed.numbering import tidy

SECONDS = 3600


def run() -> None:
    tidy()
