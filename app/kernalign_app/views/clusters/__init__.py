"""The Clusters tab: who is in each cluster, what sets it apart, how far to trust it, and where it is."""
