DERIVED = {"leagues.SettlementState"}
