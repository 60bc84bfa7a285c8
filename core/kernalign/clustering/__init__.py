"""Fuzzy C-Means, groups, validity and the other clusterers."""
