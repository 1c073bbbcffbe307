CODES = {
    400: "unknown_push_service",
    404: "invalid_link",
    409: "no_address too_many_subscriptions",
}
