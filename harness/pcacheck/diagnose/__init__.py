"""A stage after judging: experiments on the solver sort its defects into problems, and find causes and triggers."""
