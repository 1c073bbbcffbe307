CODES = {409: "season_running"}
