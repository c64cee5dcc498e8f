"""The core: what a day is, how plugins supply one, and what comes of running it."""
