"""Running days. A `Runner` keeps workers, loads a day in one, and `checks` holds it to its answers."""
