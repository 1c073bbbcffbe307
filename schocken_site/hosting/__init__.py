"""One site for many clubs that do not know its operator. Off unless SCHOCKEN_HOSTING is on."""
