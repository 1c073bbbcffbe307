CODES = {
    409: "date_taken evening_closed fixed no_place recorded_in_detail",
    413: "sheet_too_large",
    422: "no_final no_loser too_many_halves wrong_loser",
}
