"""The search for failing inputs beyond the built-in suite."""
