"""Carries out plans on solvers, and turns the outcomes into results."""
