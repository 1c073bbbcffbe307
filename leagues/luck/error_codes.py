CODES = {
    403: "odds_hidden",
    409: "game_not_finished game_over",
}
