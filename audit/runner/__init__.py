"""One run from sample to report, and what repeats it."""
