"""`audit init`: from a log and a model to a first configuration."""
