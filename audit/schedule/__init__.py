"""Unattended runs: which windows are due, auditing each exactly once, and the service that keeps time."""
