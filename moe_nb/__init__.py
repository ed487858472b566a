"""Combine models and fit mixtures of experts."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .ambiguity import (
    BiasVarianceDiversity,
    Decomposition,
    ambiguity_decomposition,
    bias_variance_diversity,
)
from .combination import Combination, collinear_members, optimal_weights
from .combination_regressor import CombinationRegressor
from .committee import CommitteeRegressor
from .datasets import make_arm, make_inverse_problem, make_regimes
from .diagnostics import LostExpertWarning, OutlierWarning
from .distribution import MixtureDistribution, pool
from .estimators import MixtureOfExpertsClassifier, MixtureOfExpertsRegressor
from .kinds import GaussianExpert, MLPExpert, PoissonExpert, StudentTExpert
from .scoring import log_score, predict_distribution

if TYPE_CHECKING:
    from .combination_plots import plot_accuracy_diversity, plot_weights
    from .plots import (
        plot_calibration,
        plot_density,
        plot_fit,
        plot_gate,
        plot_history,
        plot_mixture,
        plot_selection,
        plot_tree,
    )
    from .widgets import explore

__version__ = "0.1.0"

# Drawing loads matplotlib, so these names are imported when they are first used.
_DRAWING = {
    "explore": "widgets",
    "plot_accuracy_diversity": "combination_plots",
    "plot_weights": "combination_plots",
    "plot_calibration": "plots",
    "plot_density": "plots",
    "plot_fit": "plots",
    "plot_gate": "plots",
    "plot_history": "plots",
    "plot_mixture": "plots",
    "plot_selection": "plots",
    "plot_tree": "plots",
}

__all__ = [
    "BiasVarianceDiversity",
    "Combination",
    "CombinationRegressor",
    "CommitteeRegressor",
    "Decomposition",
    "GaussianExpert",
    "LostExpertWarning",
    "MLPExpert",
    "MixtureDistribution",
    "MixtureOfExpertsClassifier",
    "MixtureOfExpertsRegressor",
    "OutlierWarning",
    "PoissonExpert",
    "StudentTExpert",
    "ambiguity_decomposition",
    "bias_variance_diversity",
    "collinear_members",
    "explore",
    "log_score",
    "make_arm",
    "make_inverse_problem",
    "make_regimes",
    "optimal_weights",
    "plot_accuracy_diversity",
    "plot_calibration",
    "plot_density",
    "plot_fit",
    "plot_gate",
    "plot_history",
    "plot_mixture",
    "plot_selection",
    "plot_tree",
    "plot_weights",
    "pool",
    "predict_distribution",
]


def __getattr__(name: str) -> Any:
    if name not in _DRAWING:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_DRAWING[name]}", __name__), name)
