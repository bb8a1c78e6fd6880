"""Readings as arrays: packing, the common clock, features and limits. It needs no Django."""
