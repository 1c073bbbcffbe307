CODES = {
    408: "timeout",
    503: "database_unavailable disk_full",
}
