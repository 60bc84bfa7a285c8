"""Row orders that reveal blocks in a similarity matrix."""
