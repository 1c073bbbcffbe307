CODES = {
    400: "ambiguous_hand contradictory in_the_future too_many_entries unknown_field unknown_hand "
    "unknown_player unreadable",
    409: "not_last played_together stale_version",
    413: "too_many_entries",
    422: "already_rolled another_round cannot_build cannot_join cannot_keep cannot_leave "
    "cannot_pause does_not_fit game_over mid_round no_roll_off not_in_force not_paused "
    "not_playing not_tied not_your_turn nothing_rolled nothing_to_rule nothing_to_undo "
    "roll_off_needed seated_twice too_many_entries too_many_throws winner_is_loser "
    "winner_needed wrong_order",
}
