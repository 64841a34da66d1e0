"""Audit classifiers in production."""
