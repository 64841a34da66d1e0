"""Answering for the record: verification, responses, sign-off, erasure and holds."""
