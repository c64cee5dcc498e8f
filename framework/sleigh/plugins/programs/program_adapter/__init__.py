"""The adapters that run a program as a day. The worker imports this package without its parents."""
