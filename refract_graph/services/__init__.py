"""The parts of the `Refract` facade, one area per file."""
