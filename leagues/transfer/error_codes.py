CODES = {
    400: "damaged_archive newer_archive",
    409: "club_exists",
    413: "too_many_players",
    422: "ambiguous_column ambiguous_mark ambiguous_numbers ambiguous_row ambiguous_sheet "
    "ambiguous_start ambiguous_unit bad_count bad_mapping bad_mark bad_name future_date "
    "halves_disagree missing_column near_miss no_date no_loser no_player no_year "
    "nothing_found other_games other_opening_balance play_disagrees same_party "
    "several_losers stray_date too_few_players too_many_players unknown_shape unknown_unit "
    "new_name remarked_row titled_row "
    "unseated_loser which_players who_is_everyone wrong_sum wrong_weekday",
}
