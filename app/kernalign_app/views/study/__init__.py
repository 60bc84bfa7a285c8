"""The Study tab: repeated splits over several tables."""
