import logging
import re

# Codes and tokens are at least this long. A UUID, at 36, stays readable.
LONG = r"(?<=[/=\s'\"])[A-Za-z0-9_-]{43,}"
# Django's token for a new password is shorter.
NEW_PASSWORD = r"(?<=/)[0-9a-z]{1,13}-[0-9a-f]{32}"
# A code for another device is short, and is understood however it is spaced.
TYPED = r"(?<=/code/)[^/\n]+"
SECRET = re.compile(f"{LONG}|{NEW_PASSWORD}|{TYPED}")


class WithoutSecrets(logging.Formatter):
    """Django logs the path of a refused request, and an invitation's path is its secret."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRET.sub("[secret]", super().format(record))
