"""A whole club as one file. Like every feature, this one declares its own tables here."""

from clubs.base.archive import CREATED, Table
from leagues.transfer.models import Import, ImportedBalance, ImportedGame

TABLES = (
    Table(
        "imports",
        Import,
        f"{CREATED} club file_name author games balances creates_debts added_players spellings "
        "answers also_holds added_evenings taken_back_at",
    ),
    Table("imported_games", ImportedGame, "game source date players replaced_by", "source__club"),
    Table("imported_balances", ImportedBalance, "voucher source replaced_by", "source__club"),
)
