"""The work of a December morning: making a day, taking its examples, watching it and submitting it."""
