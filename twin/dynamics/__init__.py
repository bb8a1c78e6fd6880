"""How degradation grows, and what each record teaches about it. Nothing here imports Django."""
