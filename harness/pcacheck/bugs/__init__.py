"""From a problem to a minimal bug report, and the hunt for new problems."""
