"""All that code decides, as pure functions that return codes and values, never sentences."""
