"""Reading from the database all that a report says of one run."""
