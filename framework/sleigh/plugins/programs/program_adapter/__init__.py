"""A program dressed as a day. The worker imports this package by itself."""
