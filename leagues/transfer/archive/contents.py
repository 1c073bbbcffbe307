"""What an archive holds: all that the features declare. See `clubs.base.archive`."""

from clubs.base.archive import ArchivedTable
from clubs.base.features import feature_modules

FEATURES = feature_modules("archive")
TABLES: list[ArchivedTable] = [
    table for feature in FEATURES for table in getattr(feature, "TABLES", ())
]
BY_NAME = {table.name: table for table in TABLES}
