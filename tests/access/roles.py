"""The least that a caller must be, and bodies that several rows share."""

ANYONE, USER, SCREEN, MEMBER, SCOREKEEPER, TREASURER, OWNER, SUPERUSER, NOBODY = range(9)
# A list answers every user, with only the rows that the user may read.
LIST = USER

CLUB = {"club": "{club}"}
OWING = {**CLUB, "debtor": "{A}", "creditor": "{B}"}
YEAR = {"starts_on": "2027-01-01", "ends_on": "2027-12-31"}
ROLL = {"player": "{A}", "dice": [6, 5, 4]}


class Json(dict):
    """A body that a page takes as JSON."""
