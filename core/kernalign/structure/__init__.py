"""Whether the clusters on show are groups, or only a cut of one population.

Each cluster is compared with its neighbours, in a sample of up to 3,000 rows and 400,000 cells, but at least 200
rows. Up to three clusters too rare for the sample are judged among the rows around them. The evidence for two
clusters is the best of these log-likelihood ratios:

- A valley in the measurements, along the best column or Fisher's discriminant on 1 to 40 principal axes. Each
  row is placed by the discriminant of the other rows, and each axis costs 0.12; with only two clusters, the
  first few cost 0.8.
- A gap of any shape, with each row placed by how much nearer it is to one cluster than to the other.
- A valley that a Gaussian copula lacks, in all the columns or the 100 most correlated.
- Humps: a deep valley through numbers of few levels that taper off at both ends, as rounded measurements do.
- Blocs: five or more categorical columns, and a third of them, follow a deep valley and are independent beside it.

A valley does not count if the rows cross it on a narrow bridge or go around it, as on an arc or a ring. Nor
does one before a pile at the end of the rating scales.

Two clusters are apart from a ratio of 5. "clear" needs 10, to which each further valley adds what it has over 5.
Joining the clusters that are not apart must keep over three fifths of them and half their entropy, and at most a
fifth may lack even a dip. "weak" needs 6, from these clusters or from a plain cut in two. Up to 250
rows, it is enough that the clusters fit far better as Gaussians of one shape than as one.

Copies and small sets of replicates count once. Filled cells shrink the evidence by their share. Ties are spread over
their step. Heaps count as missing and, where they are many, also as present or absent.
"""
