"""What a research note's author is shown, and how a note is worded and exported."""
