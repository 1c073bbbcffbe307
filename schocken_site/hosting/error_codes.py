CODES = {
    403: "club_suspended",
    409: "quota_reached",
}
