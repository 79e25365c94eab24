"""One module of routes for each area."""
