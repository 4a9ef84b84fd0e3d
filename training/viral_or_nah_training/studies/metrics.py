"""The studies' measures, in plain NumPy because each interval calls one a thousand times."""

import numpy as np
from numpy.typing import NDArray

Labels = NDArray[np.integer]
Values = NDArray[np.floating]


def confusion(truth: Labels, predicted: Labels, classes: int = 3) -> Labels:
    """Counts, with a row for each true class and a column for each predicted one."""
    return np.bincount(truth * classes + predicted, minlength=classes**2).reshape(classes, classes)


def accuracy(truth: Labels, predicted: Labels) -> float:
    return float(np.mean(truth == predicted))


def recall(truth: Labels, predicted: Labels, label: int) -> float:
    found = predicted[truth == label] == label
    return float(found.mean()) if len(found) else np.nan


def weighted_f1(truth: Labels, predicted: Labels) -> float:
    counts = confusion(truth, predicted)
    support = counts.sum(axis=1)
    f1 = 2 * counts.diagonal() / np.maximum(support + counts.sum(axis=0), 1)
    return float(np.average(f1, weights=support))


def majority(labels: Labels) -> int:
    return int(np.bincount(labels).argmax())


def rmse(truth: Values, predicted: Values) -> float:
    return float(np.sqrt(np.mean((truth - predicted) ** 2)))
