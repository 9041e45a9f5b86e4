"""What each sign of a real target is worth, in log odds. `scopelens.eval.more_targets.fit_weights` refits them."""

LEAST_SCORE = 0.2

WEIGHTS = {
    "constant": -0.23,
    "pages": 0.86,
    "pledged": 0.37,
    "ours": 0.33,
    "table row": 1.05,
    "scoped": 0.52,
    "complete": 1.21,
    "slogan": -0.85,
    "due next year": -0.99,
    "no base year": -0.97,
    "odd base year": -0.61,
    "other figure": -0.81,
    "other year": -1.54,
    "wider scopes": -0.52,
}
