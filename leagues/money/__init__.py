"""Who owes what: tariffs, fines, vouchers and the ledger."""
