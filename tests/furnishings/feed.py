from leagues.money.models import LedgerEntry


def add_to(pub, ids):
    ids["ledger_entry"] = str(LedgerEntry.objects.filter(club=pub.club).earliest("id").uuid)
