"""The site: who you are there, how it is asked, and what is kept of its answers."""
