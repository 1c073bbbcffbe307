from clubs.models.access import AnonymisedAuthor, Attempt, Invitation, Membership, Role, User
from clubs.models.base import AppendOnly, Repeatable, validate_day
from clubs.models.club import Change, Club, Depth, HandNames
from clubs.models.join_requests import JoinRequest
from clubs.models.people import Merge, Period, Player
from clubs.models.sign_ins import Browser, Code

__all__ = [
    "AnonymisedAuthor",
    "AppendOnly",
    "Attempt",
    "Browser",
    "Change",
    "Club",
    "Code",
    "Depth",
    "HandNames",
    "Invitation",
    "JoinRequest",
    "Membership",
    "Merge",
    "Period",
    "Player",
    "Repeatable",
    "Role",
    "User",
    "validate_day",
]
