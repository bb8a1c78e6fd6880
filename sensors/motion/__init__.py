"""Jolts in accelerometer streams: arrays in, events out. Nothing here imports Django."""
