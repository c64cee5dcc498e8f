"""The built-in features, a folder for each. Like anyone's plugin, they import only the public modules."""
