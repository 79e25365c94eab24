"""Measures what each part of the agent is worth. `refract eval` is its only public face."""
