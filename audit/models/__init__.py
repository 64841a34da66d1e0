"""Classifier adapters, the scoring engine and spaCy."""
