"""Prediction logs and sampling."""
