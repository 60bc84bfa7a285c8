"""The Classifier tab: the comparison, the errors, the curves and predictions for new tables."""
