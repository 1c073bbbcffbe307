from clubs.base.feed import FeedKind
from clubs.models import Role
from leagues.transfer.models import Import

KINDS = (FeedKind("import", "imports/{id}/", Import, reader=Role.OWNER),)
