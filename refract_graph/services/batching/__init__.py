"""The parts of a batch: its terms, the writing, who does it, the count, the export and the sign-off."""
