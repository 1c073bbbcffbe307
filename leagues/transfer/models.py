"""What each import brought, so that it can be recognised again and taken back."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Repeatable, User
from games.models import Game
from leagues.money.models.ledger import Voucher

MAX_FILE_NAME = 120


class Import(Repeatable):
    club = models.ForeignKey(Club, models.PROTECT, related_name="+", verbose_name=_("club"))
    file_name = models.CharField(_("file"), max_length=MAX_FILE_NAME, blank=True)
    author = models.ForeignKey(
        User, models.PROTECT, null=True, related_name="+", verbose_name=_("by")
    )
    games = models.PositiveIntegerField(_("games"))
    balances = models.PositiveIntegerField(_("opening balances"))
    creates_debts = models.BooleanField(_("creates debts"))
    added_players = models.JSONField(default=list)
    # A digest of each spelling in the file, and whom it meant: that outlasts a change of name.
    spellings = models.JSONField(default=dict)
    # What the owner said of the file's layout, under digests, to be applied to the next one.
    answers = models.JSONField(default=dict)
    # Ids of the games and opening balances in the file that earlier imports had brought.
    also_holds = models.JSONField(default=list)
    # Ids of the evenings that it made. They are noted when it is taken back.
    added_evenings = models.JSONField(default=list)
    taken_back_at = models.DateTimeField(_("taken back"), null=True, blank=True)

    class Meta:
        verbose_name = _("import")
        verbose_name_plural = _("imports")
        ordering = ["-created_at", "id"]

    def __str__(self) -> str:
        return self.file_name or str(self.id)


class ImportedGame(models.Model):
    """The game as the file had it, however it has been corrected since."""

    game = models.OneToOneField(Game, models.PROTECT, primary_key=True, related_name="imported")
    source = models.ForeignKey(Import, models.PROTECT, related_name="imported_games")
    date = models.DateField()
    # Player ids, the loser first.
    players = models.JSONField()
    replaced_by = models.ForeignKey(Import, models.PROTECT, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return str(self.game_id)


class ImportedBalance(models.Model):
    voucher = models.OneToOneField(
        Voucher, models.PROTECT, primary_key=True, related_name="imported"
    )
    source = models.ForeignKey(Import, models.PROTECT, related_name="imported_balances")
    replaced_by = models.ForeignKey(Import, models.PROTECT, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return str(self.voucher_id)
