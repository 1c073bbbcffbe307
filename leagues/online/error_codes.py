CODES = {
    404: "invalid_link",
    409: "game_running too_early too_few_players too_many_games too_many_guests too_many_tables "
    "table_full",
    422: "cups_are_down nothing_to_lift other_throws real_seat virtual_seat",
}
