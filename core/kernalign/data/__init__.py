"""Readers, column roles, preparation and examples."""
