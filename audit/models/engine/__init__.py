"""Fast, exact float32 passes through an unchanged Hugging Face model."""
