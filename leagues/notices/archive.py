# They are a user's, and users do not travel. So a restored club sends nothing until members ask.
CREDENTIALS = {"notices.Choice", "notices.PushSubscription", "notices.Notice"}
DERIVED = {"notices.Watch"}
