"""How far a solver stays right: one property of ordinary data at a time is made harder, until it fails."""
