"""Widgets that take the user's input."""
