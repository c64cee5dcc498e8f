"""Playing the frames that a day draws, in the terminal or into a GIF."""
