"""The agent in the vehicle, and `receiving`, which takes its reports in on the server."""
