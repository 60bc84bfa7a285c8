"""The pages of the other learners: compare, learn in batches, and find more like these."""
