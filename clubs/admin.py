from clubs.auth import admin as auth
from clubs.people import admin as people

__all__ = ["auth", "people"]
