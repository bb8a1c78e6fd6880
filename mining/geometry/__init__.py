"""Track geometry: readings graded against limits, and the faults among them."""
