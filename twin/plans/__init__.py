"""Plans as stored and shown. Their mathematics is in `twin.planning`."""
