CODES = {
    400: "account_exists duplicate ends_before_start invalid_amount invalid_bic invalid_iban "
    "not_on_roster same_party too_many_dues unit_exists unknown_unit",
    404: "nothing_to_transfer",
    409: "already_reversed confirmed has_receipt is_reversal too_many_waiting withdrawn",
    422: "more_than_owed",
}
