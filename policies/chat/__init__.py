"""Reads a follow-up question, and holds its answer to an insight's rules."""
