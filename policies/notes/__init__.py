"""What code decides about a research note: derived figures, the sign map, topics and the rule checks."""
