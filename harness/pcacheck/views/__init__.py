"""Ways to read a report. Each is derived from it alone, and treats what users wrote as plain text."""
