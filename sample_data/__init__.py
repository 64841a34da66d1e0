"""Synthetic reviews for the demo."""
