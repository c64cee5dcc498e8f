"""Following a slow step, and reporting where it was when it had to be stopped."""
