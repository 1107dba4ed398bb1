"""Baselines, and what changed since one or between two reports."""
