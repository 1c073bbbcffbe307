CODES = {
    409: "already_booked may_be_known no_bank_account no_opening returned voucher_does_not_fit",
    413: "too_large too_many_lines",
    422: "bad_amount damaged_statement does_not_add_up no_statement other_account other_currency "
    "cut_amount no_sign unknown_status unreadable_line",
}
