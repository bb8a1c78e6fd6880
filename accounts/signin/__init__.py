"""Proving who you are: passwords, one-time codes, single sign-on and lockout."""
