"""A club's tables as CSV and XLSX."""
