"""Kernels, the fuzzy proximity matrix and the search that aligns them."""
