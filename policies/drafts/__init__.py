"""Holds a drafted insight to the rules, and decides what of it reaches the reader."""
