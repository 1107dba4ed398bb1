"""From a problem to a minimal bug report."""
