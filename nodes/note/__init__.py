"""The steps of the note graph."""
