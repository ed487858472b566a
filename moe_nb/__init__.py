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
from .ensembles.stacking import CombinationClassifier, CombinationRegressor
from .committee import CommitteeClassifier, CommitteeRegressor
from .datasets import make_arm, make_inverse_problem, make_regimes
from .fit.diagnostics import LostExpertWarning, OutlierWarning, SearchWarning
from .distribution.mixture import MixtureDistribution, pool
from .estimators import MixtureOfExpertsClassifier, MixtureOfExpertsRegressor
from .inference.bootstrap import LikelihoodRatioTest, likelihood_ratio_test
from .inference.report import Report
from .model.gaussian import GaussianExpert
from .model.glm import PoissonExpert
from .model.networks import MLPExpert
from .model.student_t import StudentTExpert
from .scoring import crps_score, log_score, predict_distribution

if TYPE_CHECKING:
    from .plots.combinations import plot_accuracy_diversity, plot_trust, plot_weights
    from .plots.densities import plot_calibration, plot_density, plot_mixture
    from .plots.mixtures import plot_fit, plot_gate
    from .plots.structure import plot_history, plot_selection, plot_tree
    from .plots.inference import plot_coefficients, plot_rootogram
    from .plots.explorer import explore
    from .plots.importance import plot_importance

__version__ = "0.2.0"

__all__ = [
    "BiasVarianceDiversity",
    "Combination",
    "CombinationClassifier",
    "CombinationRegressor",
    "CommitteeClassifier",
    "CommitteeRegressor",
    "Decomposition",
    "GaussianExpert",
    "LikelihoodRatioTest",
    "LostExpertWarning",
    "MLPExpert",
    "MixtureDistribution",
    "MixtureOfExpertsClassifier",
    "MixtureOfExpertsRegressor",
    "OutlierWarning",
    "SearchWarning",
    "PoissonExpert",
    "Report",
    "StudentTExpert",
    "ambiguity_decomposition",
    "bias_variance_diversity",
    "collinear_members",
    "crps_score",
    "explore",
    "likelihood_ratio_test",
    "log_score",
    "make_arm",
    "make_inverse_problem",
    "make_regimes",
    "optimal_weights",
    "plot_accuracy_diversity",
    "plot_calibration",
    "plot_coefficients",
    "plot_density",
    "plot_fit",
    "plot_gate",
    "plot_history",
    "plot_importance",
    "plot_mixture",
    "plot_rootogram",
    "plot_selection",
    "plot_tree",
    "plot_trust",
    "plot_weights",
    "pool",
    "predict_distribution",
]


def __getattr__(name: str) -> Any:
    """Drawing loads matplotlib, so its names are imported when they are first used."""
    modules = "mixtures", "densities", "structure", "combinations", "importance", "inference", "explorer"
    for module in modules if name in __all__ else ():
        if found := getattr(import_module(f".plots.{module}", __name__), name, None):
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
