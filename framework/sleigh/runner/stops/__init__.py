"""Watching a step that takes long, and telling where it was when it had to be stopped."""
