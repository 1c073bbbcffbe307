"""The server: `serve`, the gateway, health, outages, backups and the SQLite back end."""
