"""The path under which `leagues.transfer` was released."""
