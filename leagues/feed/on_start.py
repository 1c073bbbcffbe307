from leagues.feed import triggers


def run() -> None:
    """A release may change what the feed lists without a migration."""
    triggers.install()
