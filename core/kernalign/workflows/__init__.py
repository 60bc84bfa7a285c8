"""Whole jobs: all that the window and the command line call."""
