"""Chooses work within yearly budgets. Nothing here imports Django."""
