"""Totals, hotspots, stretches and associations, as tables, for pages, API and exports."""
