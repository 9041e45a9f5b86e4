"""The choices of a training run. The defaults made the shipped model."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    """`tokens` is the budget of joint fine-tuning, which is validated `rounds` times along the way."""

    base_model: str = "ibm-granite/granite-embedding-107m-multilingual"
    tokens: int = 3_000_000
    rounds: int = 4
    patience: int = 2
    learning_rate: float = 8e-5
    head_learning_rate: float = 5e-4
    batch_size: int = 32
    hidden: int = 1024
    dropout: float = 0.3
    weighted_sampling: bool = True
    seed: int = 42
