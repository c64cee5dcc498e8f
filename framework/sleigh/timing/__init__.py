"""Repeated timings: taking them, keeping them, and showing them."""
