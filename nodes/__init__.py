"""One step of a graph per file. A node reads state, calls the layers below and returns an update."""
