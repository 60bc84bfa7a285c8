"""Building blocks that panels and views share."""
