"""A whole club as one file. Like every feature, this one declares its own tables here."""

from clubs.base.archive import CREATED, ArchivedTable
from leagues.transfer.models import Import, ImportedBalance, ImportedGame

TABLES = (
    ArchivedTable(
        "imports",
        Import,
        f"{CREATED} club file_name author games balances creates_debts added_players spellings "
        "answers also_holds added_evenings taken_back_at",
    ),
    ArchivedTable(
        "imported_games", ImportedGame, "game source date players replaced_by", "source__club"
    ),
    ArchivedTable(
        "imported_balances", ImportedBalance, "voucher source replaced_by", "source__club"
    ),
)
