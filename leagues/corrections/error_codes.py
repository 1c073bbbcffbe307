CODES = {409: "recorded_in_detail", 422: "wrong_loser"}
