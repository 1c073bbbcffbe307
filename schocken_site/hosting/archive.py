# What a club is allowed here does not travel to another host.
DERIVED = {"hosting.Usage", "hosting.LastCopy", "hosting.Arrival", "clubs.Club.suspended"}
