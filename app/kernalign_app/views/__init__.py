"""Widgets that draw results."""
