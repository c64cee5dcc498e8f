"""The gate: the checks that every answer passes before it is sent to the site."""
