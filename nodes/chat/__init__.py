"""The steps of the chat graph."""
