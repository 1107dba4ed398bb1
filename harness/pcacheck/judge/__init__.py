"""Traces become findings. Nothing here calls a solver or touches a file."""
