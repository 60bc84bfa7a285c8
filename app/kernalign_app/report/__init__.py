"""The report: what it says, and how it becomes HTML or PDF."""
