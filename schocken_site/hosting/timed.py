from schocken_site.hosting.arriving import erase_abandoned

SECONDS = 3600


def run() -> None:
    erase_abandoned()
