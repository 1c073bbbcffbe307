"""Playing with the server's dice: from afar, at mixed tables, and in practice."""
