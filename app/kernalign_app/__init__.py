"""The Kernalign window and command line."""
