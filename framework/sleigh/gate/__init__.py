"""The one gate that stands before every answer on its way to the site, whoever sends it."""
