"""The Alignment tab: the search, and the two matrices."""
