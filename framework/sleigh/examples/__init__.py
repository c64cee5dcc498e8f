"""A day's examples file."""
