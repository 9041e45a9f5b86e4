"""What each sign of a real target is worth, in log odds.

`fit_weights` in `scopelens.eval.more_targets` refits them. `evidence` works the signs out.
"""

LEAST_SCORE = 0.0

WEIGHTS = {
    "constant": 0.43,
    "pages": 0.71,
    "ours": 0.47,
    "table row": 1.33,
    "scoped": 1.0,
    "stray scopes": -1.11,
    "complete": 1.31,
    "wordy": -0.55,
    "slogan": -1.97,
    "due next year": -1.67,
    "no base year": -0.98,
    "odd base year": -0.93,
    "other figure": -0.7,
    "other year": -1.46,
}
