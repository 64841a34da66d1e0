"""Readers of bytes into tables of named columns. `readers.py` lists them."""
