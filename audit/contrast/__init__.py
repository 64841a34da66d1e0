"""Contrastive explanations from sparse dictionaries."""
