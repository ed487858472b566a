"""The same mixture of linear Gaussian experts in JAX, in PyTorch and in R's flexmix."""

import contextlib
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import jax
import numpy as np
import torch
from scipy.optimize import minimize
from timing import best_seconds, tries_needed

from moe_nb import MixtureOfExpertsRegressor
from moe_nb.data.arrays import Floats

jax.config.update("jax_enable_x64", True)


class Run(NamedTuple):
    seconds: float
    log_likelihood: float


class _Stop(Exception):
    """Ends a run from inside its line search."""


def log_likelihood(
    xp: Any, logsumexp: Any, inputs: Any, targets: Any, gate: Any, experts: Any, log_scales: Any
) -> Any:
    """Rows run along the last axis, which is the faster way in both libraries.

    The gate is `(experts, inputs)`, the experts `(experts, outputs, inputs)`, the scales likewise.
    """
    scores = gate @ inputs
    means = (experts.reshape(-1, len(inputs)) @ inputs).reshape(*log_scales.shape, -1)
    errors = (targets - means) * xp.exp(-log_scales)[..., None]
    log_density = -0.5 * (errors**2).sum(1) - (log_scales + np.log(2 * np.pi) / 2).sum(1)[:, None]
    return (logsumexp(scores + log_density, 0) - logsumexp(scores, 0)).sum()


class Peer:
    """Our objective on standardised data in float64, maximised by SciPy's L-BFGS-B.

    JAX or PyTorch supplies the gradient. Neither compiling nor standardising is timed.
    """

    def __init__(self, X: Floats, y: Floats, n_experts: int, regularization: float = 1) -> None:
        y = y.reshape(len(y), -1)
        self.inputs = np.vstack([np.ones(len(X)), ((X - X.mean(axis=0)) / X.std(axis=0)).T])
        self.targets = np.ascontiguousarray(((y - y.mean(axis=0)) / y.std(axis=0)).T)
        self.shift = -len(y) * np.log(y.std(axis=0)).sum()
        self.shape, self.priors = (n_experts, y.shape[1], len(self.inputs)), None
        if regularization:
            ours = MixtureOfExpertsRegressor(n_experts, regularization=regularization, n_init=1)
            model = ours.fit(X, y).model_
            self.priors = model.gate.precision, model.experts.prior
        self.libraries = {"JAX": self._by_jax(), "PyTorch": self._by_torch()}

    def _loss(self, xp: Any, logsumexp: Any, vector: Any, inputs: Any, targets: Any) -> Any:
        n_experts, n_outputs, size = self.shape
        gate, rest = vector[: n_experts * size].reshape(-1, size), vector[n_experts * size :]
        experts = rest[: -n_experts * n_outputs].reshape(self.shape)
        log_scales = rest[-n_experts * n_outputs :].reshape(n_experts, -1)
        total = log_likelihood(xp, logsumexp, inputs, targets, gate, experts, log_scales)
        penalty = 0
        if self.priors:
            for_gate, prior = self.priors
            precisions = xp.exp(-2 * log_scales)
            unequal = 2 * log_scales.sum() + n_experts * xp.log(precisions.mean(0)).sum()
            penalty = (
                (xp.asarray(for_gate) * (gate - gate.mean(0)) ** 2).sum()
                + (xp.asarray(prior.precision) * experts**2).sum()
                + prior.pooling * unequal
                + prior.spent_rows * xp.log1p(precisions).sum()
            ) / 2
        return (penalty - total) / inputs.shape[1], total

    def _by_jax(self) -> Callable[[Floats], Any]:
        def loss(*arrays: Any) -> Any:
            return self._loss(jax.numpy, jax.nn.logsumexp, *arrays)

        compiled = jax.jit(jax.value_and_grad(loss, has_aux=True))
        data = jax.device_put((self.inputs, self.targets))

        def evaluate(vector: Floats) -> Any:
            (value, total), gradient = compiled(vector, *data)
            return float(value), np.asarray(gradient), float(total)

        return evaluate

    def _by_torch(self) -> Callable[[Floats], Any]:
        data = torch.from_numpy(self.inputs), torch.from_numpy(self.targets)

        def evaluate(vector: Floats) -> Any:
            weights = torch.from_numpy(vector).requires_grad_()
            value, total = self._loss(torch, torch.logsumexp, weights, *data)
            return value.item(), torch.autograd.grad(value, weights)[0].numpy(), total.item()

        return evaluate

    def start(self, seed: int) -> Floats:
        """Random gates and slopes, with the intercepts at the targets' quantiles."""
        rng, (n_experts, n_outputs, size) = np.random.default_rng(seed), self.shape
        experts = rng.normal(0, 0.1, self.shape)
        levels = (np.arange(n_experts) + 0.5) / n_experts
        experts[..., 0] = np.quantile(
            self.targets[:, :: 1 + len(self.targets.T) // 5000], levels, 1
        )
        # Half of the starts divide the rows by the target alone, and half by the inputs too.
        gate = rng.normal(0, (0.1, 1)[seed % 2], n_experts * size)
        return np.concatenate([gate, experts, np.full(n_experts * n_outputs, -0.5)], axis=None)

    def faster(self) -> str:
        """The library whose gradient takes less time. The optimiser's steps are the same."""
        vector = self.start(0)
        seconds = {
            name: best_seconds(lambda evaluate=evaluate: evaluate(vector), 8)
            for name, evaluate in self.libraries.items()
        }
        return min(seconds, key=seconds.__getitem__)

    def run(self, library: str, goal: float, seed: int, most_seconds: float = 60) -> Run:
        """One start, stopped the moment that its log-likelihood reaches `goal`."""
        evaluate, vector, best = self.libraries[library], self.start(seed), -np.inf
        evaluate(vector)  # compiles
        began = time.perf_counter()

        def loss(vector: Floats) -> tuple[float, Floats]:
            nonlocal best
            value, gradient, total = evaluate(vector)
            best = max(best, total + self.shift)
            if best >= goal or time.perf_counter() - began > most_seconds:
                raise _Stop
            return value, gradient

        # It gives up a start when a step gains under 0.0001, or 1e-9 a row.
        options = {"maxcor": 30, "gtol": 0, "ftol": max(1e-4 / self.inputs.shape[1], 1e-9)}
        with contextlib.suppress(_Stop):
            minimize(loss, vector, jac=True, method="L-BFGS-B", options=options)
        return Run(time.perf_counter() - began, best)

    def until_arrived(self, goal: float, most_seconds: float) -> dict[str, Any]:
        """The time to reach `goal` 9 times in 10, from the rate at which single starts do."""
        library, runs, arrived = self.faster(), list[Run](), 0
        while sum(run.seconds for run in runs) < most_seconds and arrived < 10:
            runs.append(self.run(library, goal, len(runs)))
            arrived += int(runs[-1].log_likelihood >= goal)
        seconds = tries_needed(arrived, len(runs)) * np.mean([run.seconds for run in runs])
        return {"library": library, "arrived": arrived, "starts": len(runs), "seconds": seconds}


FLEXMIX = """
suppressMessages(library(flexmix))
given <- commandArgs(TRUE)
rows <- as.data.frame(matrix(readBin(given[1], "double", 1e8), as.integer(given[2])))
inputs <- names(rows)[-1]
formula <- reformulate(inputs, "V1")
gate <- FLXPmultinom(reformulate(inputs))
if (given[5] == "True") {  # the last column holds groups, and the shares are constant
    slopes <- paste(head(inputs, -1), collapse = "+")
    formula <- as.formula(paste("V1 ~", slopes, "|", tail(inputs, 1)))
    gate <- NULL
}
set.seed(as.integer(given[4]))
seconds <- system.time(fit <- flexmix(
    formula, rows, k = as.integer(given[3]), concomitant = gate, control = list(iter.max = 1000)
))
cat(seconds[["elapsed"]], format(fit@logLik, digits = 12))
"""


def fit_flexmix(
    X: Floats, y: Floats, n_experts: int, seed: int, groups: Floats | None = None
) -> Run:
    """One start of flexmix at its own tolerance. Starting R and reading the data are not timed."""
    with tempfile.TemporaryDirectory() as folder:
        data, script = Path(folder, "rows"), Path(folder, "fit.R")
        np.column_stack([y, X] if groups is None else [y, X, groups]).T.tofile(data)
        script.write_text(FLEXMIX)
        command = [
            "Rscript",
            *map(str, [script, data, len(y), n_experts, seed, groups is not None]),
        ]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return Run(*map(float, printed.split()))
