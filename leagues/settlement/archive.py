DERIVED = {"leagues.Books"}
