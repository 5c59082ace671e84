"""A sparse matrix in the CSR format, and its product with a vector."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Csr(NamedTuple):
    starts: NDArray[np.int64]  # where each row begins, and where the last one ends
    columns: NDArray[np.int64]
    values: NDArray[np.float64]


def matrix(n: int, mean_length: int) -> Csr:
    """Rows of uneven length, some of them empty.

    xrun resets np.random before each expression, so every call gives the same matrix.
    """
    lengths = np.random.geometric(1 / (mean_length + 1), n) - 1
    starts = np.concatenate([[0], np.cumsum(lengths)])
    count = int(starts[-1])
    return Csr(starts, np.random.randint(0, n, count), np.random.uniform(-1, 1, count))


def product(a: Csr, x: NDArray[np.float64]) -> NDArray[np.float64]:
    rows = np.repeat(np.arange(len(x)), np.diff(a.starts))
    return np.bincount(rows, a.values * x[a.columns], len(x)).astype(np.float64)
