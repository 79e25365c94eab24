"""All that is said, to readers and to models. Each language has a folder."""
