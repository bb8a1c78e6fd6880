"""From defects to figures for a stretch of road. Nothing here imports Django."""
