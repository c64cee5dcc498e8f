"""Running days. A `Runner` keeps workers and loads days into them, and `checks.py` checks the answers."""
