"""Reads a research note's inputs, runs its validators and writes its audit tree."""
