"""Scaled dot-product attention, for arrays of the shape (heads, n, width)."""

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]


def attention(q: Values, k: Values, v: Values) -> Values:
    scores = q @ k.swapaxes(1, 2) / np.sqrt(q.shape[2])
    weights = np.exp(scores - scores.max(axis=2, keepdims=True))
    return np.asarray(weights @ v / weights.sum(axis=2, keepdims=True))
