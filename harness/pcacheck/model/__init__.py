"""The records that all stages share: plans, the truth, answers, outcomes and results."""
