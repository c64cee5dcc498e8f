"""The core: what a day is, how plugins supply one, and how it is run. It knows no feature."""
