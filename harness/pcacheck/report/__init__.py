"""Results become problems, and both are saved as report.json."""
