CODES = {
    400: "inactive no_player",
    404: "invalid_link",
    409: "date_taken played takes_no_answers too_many_evenings too_many_rules",
}
