"""What every request passes before Django reads any of it."""
