"""The crews' phone app: what it shows, and the actions that it sends, perhaps much later."""
