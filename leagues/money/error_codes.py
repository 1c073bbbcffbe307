CODES = {
    400: "account_exists duplicate ends_before_start invalid_amount invalid_bic invalid_iban "
    "not_on_roster same_party too_many_dues unit_exists unknown_unit",
    404: "nothing_to_transfer",
    409: "already_reversed is_reversal",
    422: "more_than_owed",
}
