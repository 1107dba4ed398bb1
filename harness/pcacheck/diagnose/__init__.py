"""Finds the cause of a defect, by predictions and by experiments on the solver."""
