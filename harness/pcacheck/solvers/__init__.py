"""Declaring solvers, starting them, and speaking the protocol."""
