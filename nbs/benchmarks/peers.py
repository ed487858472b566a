"""The same mixture of linear Gaussian experts in PyTorch and in R's flexmix."""

import contextlib
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from moe_nb.data.arrays import Floats


class Run(NamedTuple):
    seconds: float
    log_likelihood: float


class _Reached(Exception):
    """Ends PyTorch's run from inside its line search."""


def torch_log_likelihood(
    inputs: Tensor, targets: Tensor, gate: Tensor, experts: Tensor, log_scales: Tensor
) -> Tensor:
    """Gate `(inputs, experts)`, experts `(inputs, experts, outputs)`, scales likewise."""
    means = (inputs @ experts.flatten(1)).unflatten(1, log_scales.shape)
    errors = (targets[:, None] - means) * torch.exp(-log_scales)
    log_density = (-0.5 * errors**2 - log_scales - 0.5 * np.log(2 * np.pi)).sum(dim=2)
    return torch.logsumexp(torch.log_softmax(inputs @ gate, dim=1) + log_density, dim=1).sum()


def fit_torch(
    X: Floats, y: Floats, n_experts: int, goal: float, seed: int, most_seconds: float = 60
) -> Run:
    """Full-batch L-BFGS in float64 on standardised data, stopped the moment it reaches `goal`."""
    began, best = time.perf_counter(), -np.inf
    y = y.reshape(len(y), -1)
    inputs = torch.from_numpy(np.c_[np.ones(len(X)), (X - X.mean(axis=0)) / X.std(axis=0)])
    targets = torch.from_numpy((y - y.mean(axis=0)) / y.std(axis=0))
    shift = -len(y) * np.log(y.std(axis=0)).sum()
    torch.manual_seed(seed)
    sizes = inputs.shape[1], n_experts, y.shape[1]
    weights = [
        (0.1 * torch.randn(shape, dtype=torch.float64)).requires_grad_()
        for shape in (sizes[:2], sizes, sizes[1:])
    ]
    optimiser = torch.optim.LBFGS(weights, max_iter=2000, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        nonlocal best
        optimiser.zero_grad()
        total = torch_log_likelihood(inputs, targets, *weights)
        best = max(best, total.item() + shift)
        if best >= goal or time.perf_counter() - began > most_seconds:
            raise _Reached
        mean_loss = -total / len(y)
        mean_loss.backward()
        return mean_loss

    with contextlib.suppress(_Reached):
        optimiser.step(loss)
    return Run(time.perf_counter() - began, best)


FLEXMIX = """
suppressMessages(library(flexmix))
given <- commandArgs(TRUE)
rows <- as.data.frame(matrix(readBin(given[1], "double", 1e8), as.integer(given[2])))
inputs <- names(rows)[-1]
set.seed(as.integer(given[4]))
seconds <- system.time(fit <- flexmix(
    reformulate(inputs, "V1"), rows, k = as.integer(given[3]),
    concomitant = FLXPmultinom(reformulate(inputs)), control = list(iter.max = 1000)
))
cat(seconds[["elapsed"]], format(fit@logLik, digits = 12))
"""


def fit_flexmix(X: Floats, y: Floats, n_experts: int, seed: int) -> Run:
    """One start of flexmix at its own tolerance. Starting R and reading the data are not timed."""
    with tempfile.TemporaryDirectory() as folder:
        data, script = Path(folder, "rows"), Path(folder, "fit.R")
        np.c_[y, X].T.tofile(data)
        script.write_text(FLEXMIX)
        command = ["Rscript", *map(str, [script, data, len(y), n_experts, seed])]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return Run(*map(float, printed.split()))
