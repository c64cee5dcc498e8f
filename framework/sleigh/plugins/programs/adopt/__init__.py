"""`aoc adopt`: finding the days of a repository as it stands, and learning how to run each."""
