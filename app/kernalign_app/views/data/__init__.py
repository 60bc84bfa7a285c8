"""The Data tab: the rows of the table, and what each column is for."""
