"""The reference days: right on any input, fast, and meant to be read."""
