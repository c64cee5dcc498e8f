"""The built-in features. Like any other plugin, each imports only the public modules."""
