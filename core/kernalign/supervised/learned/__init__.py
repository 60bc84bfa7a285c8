"""The LS-SVM with learned kernels.

Heights, widths, relevances and the metric take six or nine Rprop steps on 500 to 1,500 rows. A group, or the
copies of a row, are left out together. Held-out outputs come from one machine, which errs a little more than the
average of three, so calibration and residuals are cautious.

A kernel keeps the most correlated 2,000,000 ÷ rows columns, and at least 1,000. Beyond 3,000 rows the three
kernels are averaged into one, which fits all rows on 1,500 landmarks (1,000 from 200,000 rows). Held-out outputs
then come from a part of the rows, before those are added. From 100,000 rows on, no more are added once doubling
them leaves the outputs where they were.
"""
