"""Swap tests: whether a protected term moves the model."""
