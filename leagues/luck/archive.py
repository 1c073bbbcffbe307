DERIVED = {"luck.StoredTables", "luck.Piece", "luck.ClubLuck", "luck.GameLuck", "luck.SeasonLuck"}
