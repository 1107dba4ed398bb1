"""Drives the solvers over the cases, and records what they do."""
