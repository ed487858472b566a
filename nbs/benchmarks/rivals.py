"""What a practitioner would fit in place of a committee. Each function returns a predictor."""

from collections.abc import Callable
from typing import Any

import catboost
import lightgbm
import numpy as np
import pandas as pd
from quantile_forest import RandomForestQuantileRegressor
from sklearn.model_selection import train_test_split

LEVELS = np.arange(1, 20) / 20
MOST_ROUNDS, PATIENCE = 1000, 50
Predictor = Callable[[pd.DataFrame], Any]


def _typed(X: pd.DataFrame, like: pd.DataFrame) -> pd.DataFrame:
    """Dates as numbers, and text as categories with the levels that `like` has."""
    typed = X.copy()
    for name in like.select_dtypes("datetime"):
        typed[name] = X[name].astype("int64")
    for name in like.select_dtypes(exclude=["number", "bool", "datetime"]):
        levels = pd.Index(like[name].dropna().unique())
        typed[name] = pd.Categorical.from_codes(levels.get_indexer(X[name]), levels.astype(str))
    return typed


def _coded(X: pd.DataFrame, like: pd.DataFrame) -> pd.DataFrame:
    """The same with each level as a number, which CatBoost needs for a missing one."""
    typed = _typed(X, like)
    return typed.assign(**{name: typed[name].cat.codes for name in typed.select_dtypes("category")})


def catboost_quantiles(X: pd.DataFrame, y: Any, rounds: int | None = None) -> Predictor:
    """MultiQuantile. Unless given, the rounds are chosen on a fifth of the rows."""
    options = {
        "loss_function": "MultiQuantile:alpha=" + ",".join(map(str, LEVELS)),
        "cat_features": list(_typed(X, X).select_dtypes("category")),
        "depth": 5,
        "learning_rate": 0.12,
        "thread_count": 1,
        "verbose": False,
        "allow_writing_files": False,
    }
    coded = _coded(X, X)
    if rounds is None:
        early, check, early_y, check_y = train_test_split(coded, y, test_size=0.2, random_state=0)
        trial = catboost.CatBoostRegressor(MOST_ROUNDS, **options)
        trial.fit(early, early_y, eval_set=(check, check_y), early_stopping_rounds=PATIENCE)
        rounds = trial.best_iteration_ + 1
    model = catboost.CatBoostRegressor(rounds, **options).fit(coded, y)
    return lambda new: np.sort(model.predict(_coded(new, X), thread_count=1), axis=1)


def lightgbm_stopped_early(X: pd.DataFrame, y: Any, classes: bool = False) -> Predictor:
    """Means or class probabilities. The rounds are chosen on a fifth of the rows."""
    kind: Any = lightgbm.LGBMClassifier if classes else lightgbm.LGBMRegressor
    options = {"learning_rate": 0.05, "n_jobs": 1, "verbose": -1, "random_state": 0}
    typed, y = _typed(X, X), np.unique(y, return_inverse=True)[1] if classes else y
    early, check, early_y, check_y = train_test_split(typed, y, test_size=0.2, random_state=0)
    stop = lightgbm.early_stopping(PATIENCE, verbose=False)
    trial = kind(n_estimators=MOST_ROUNDS, **options)
    trial.fit(early, early_y, eval_X=check, eval_y=check_y, callbacks=[stop])
    model = kind(n_estimators=trial.best_iteration_, **options).fit(typed, y)
    return lambda new: (model.predict_proba if classes else model.predict)(_typed(new, X))


def quantile_forest(X: pd.DataFrame, y: Any) -> Predictor:
    """Two hundred trees with five rows a leaf, on dummies and with medians in the gaps."""
    dummies = pd.get_dummies(_typed(X, X)).astype(float)
    medians = dummies.median().fillna(0)
    forest = RandomForestQuantileRegressor(
        200, min_samples_leaf=5, max_samples_leaf=None, max_features=1 / 3, random_state=0
    ).fit(dummies.fillna(medians).to_numpy(), y)
    return lambda new: forest.predict(
        pd.get_dummies(_typed(new, X)).astype(float).fillna(medians).to_numpy(), LEVELS.tolist()
    )
