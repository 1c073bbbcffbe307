from leagues.tournaments.models import Table
from leagues.tournaments.services import cards


def add_to(pub, ids):
    """The card of the table that `tournaments`, which comes first by its name, has drawn."""
    table = Table.objects.get(pk=ids["table"])
    ids["card_code"] = cards.code_of(table)
    ids["first_seat"], ids["second_seat"] = table.players
