from clubs.admin import access, people

__all__ = ["access", "people"]
