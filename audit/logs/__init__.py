"""Prediction logs: read into a table of the window, which is then counted and sampled."""
