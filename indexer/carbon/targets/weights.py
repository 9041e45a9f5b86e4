"""What each sign of a real target is worth, in log odds.

`fit_weights` in `scopelens.eval.more_targets` refits them. `evidence` works the signs out.
"""

LEAST_SCORE = -0.1

WEIGHTS = {
    "constant": 0.28,
    "pages": 0.78,
    "ours": 0.45,
    "table row": 1.2,
    "scoped": 1.01,
    "stray scopes": -1.26,
    "complete": 1.36,
    "wordy": -0.53,
    "slogan": -2.33,
    "due next year": -1.58,
    "no base year": -0.86,
    "odd base year": -0.99,
    "other year": -1.42,
}
