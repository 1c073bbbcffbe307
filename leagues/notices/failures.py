class NotSent(Exception):
    """`reason` goes into logs, so it never repeats an address or a server's answer."""

    def __init__(self, reason: str, *, wait: int = 0) -> None:
        super().__init__(reason)
        self.reason = reason
        # The seconds that the other side asked us to wait.
        self.wait = wait


class Unreachable(NotSent):
    """The server did not answer, so the other notices for it need not try now."""


class Rejected(NotSent):
    """Trying again would not help."""
