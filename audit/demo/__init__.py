"""The two demos, each an audit of a model with a planted fault."""
