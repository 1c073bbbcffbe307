CODES = {
    400: "not_entered series_full stage_begun unanswered withdrawn",
    403: "not_at_this_table not_the_keeper",
    404: "invalid_card invalid_link",
    409: "already_drawn already_entered already_played ask_the_desk entries_closed game_running "
    "has_entrants session_over session_running table_finished table_undecided tie_at_cut "
    "time_is_up too_many_entrants tournament_over",
    422: "not_at_table not_finished too_few_players",
}
