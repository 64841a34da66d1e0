"""What a report says, its figures, and its HTML, PDF and JSON forms."""
