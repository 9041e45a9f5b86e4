"""What each sign of a real target is worth, in log odds.

`fit_weights` in `scopelens.eval.more_targets` refits them. `evidence` works the signs out.
"""

LEAST_SCORE = 0.0

WEIGHTS = {
    "constant": -0.19,
    "pages": 1.01,
    "pledged": 0.14,
    "ours": 0.34,
    "table row": 1.13,
    "scoped": 0.41,
    "complete": 1.05,
    "slogan": -0.74,
    "due next year": -0.90,
    "no base year": -1.04,
    "odd base year": -0.56,
    "other year": -1.42,
    "wider scopes": -0.39,
}
