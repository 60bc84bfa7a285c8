"""Optimizers that know only an objective and its bounds."""
