"""The demo: real streets and tracks, with everything else simulated."""
