"""An empty database gets today's tables at once. Replaying every migration takes far longer.

So no migration may add rows or SQL that a new install needs. A test compares the two ways.
"""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def create_tables(loader: MigrationLoader) -> None:
    """All or nothing. `migrate` must follow, for the triggers and permissions."""
    recorder = MigrationRecorder(connection)
    with connection.schema_editor() as editor:
        # These are the models as the migrations leave them.
        for model in loader.project_state().apps.get_models():
            meta = model._meta
            if meta.app_label in loader.migrated_apps and meta.can_migrate(connection):
                editor.create_model(model)
        editor.create_model(recorder.Migration)
        recorder.migration_qs.bulk_create(
            recorder.Migration(app=app, name=name) for app, name in loader.disk_migrations
        )
