"""One script a feature, each beside its peer. All of the data is simulated."""
