"""The built-in cases and their data."""
