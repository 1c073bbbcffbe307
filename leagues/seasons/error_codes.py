CODES = {
    404: "invalid_link",
    409: "game_running season_closed season_on_record",
}
