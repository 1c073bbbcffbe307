from leagues.notices.services.restoring import drop_pending_notices


def run() -> None:
    drop_pending_notices()
