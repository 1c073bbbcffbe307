CODES = {
    400: "fixed name_taken overlap same_player unanswered unknown_parameter "
    "weak_password wrong_password",
    401: "wrong_password",
    404: "invalid_code invalid_invitation not_found switched_off",
    409: "address_taken already_member anonymised id_reused last_owner last_period merged "
    "name_taken no_address_for_phones no_mail operator set_up too_many_waiting no_password",
    413: "too_large too_many_cells too_many_rows workbook_too_large",
    422: "ambiguous_amount ambiguous_date bad_amount bad_date damaged_file locked_file "
    "no_such_sheet open_quote unknown_encoding",
    503: "busy",
}
