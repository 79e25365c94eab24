"""All that touches the outside: settings, models, the store, files and the network."""
