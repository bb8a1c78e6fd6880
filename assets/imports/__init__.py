"""Reads an agency's files and works out what they change. `assets.services` applies it."""
