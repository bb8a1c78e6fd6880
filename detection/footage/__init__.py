"""Reads what comes off a memory card: photos, video, tracks and tables."""
