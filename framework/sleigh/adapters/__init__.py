"""Code that makes a day of something else. It runs inside a worker, so it keeps to the standard library."""
