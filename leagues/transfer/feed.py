from clubs.base.feed import Kind
from clubs.models import Role
from leagues.transfer.models import Import

KINDS = (Kind("import", "imports/{id}/", Import, reader=Role.OWNER),)
