CODES = {410: "cursor_expired"}
