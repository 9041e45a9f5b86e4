"""What each sign of a real target is worth, in log odds.

`fit_weights` in `scopelens.eval.more_targets` refits them. `evidence` works the signs out.
"""

LEAST_SCORE = 0.0

WEIGHTS = {
    "constant": -0.12,
    "pages": 1.15,
    "ours": 0.38,
    "table row": 1.12,
    "scoped": 0.38,
    "complete": 1.04,
    "slogan": -0.69,
    "due next year": -0.89,
    "no base year": -1.04,
    "odd base year": -0.56,
    "other year": -1.34,
    "wider scopes": -0.37,
}
