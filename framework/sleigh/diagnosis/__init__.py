"""Finding out why an answer is wrong: comparing days, and shrinking the input on which they differ."""
