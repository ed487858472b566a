"""Combine models and fit mixtures of experts."""

__version__ = "0.1.0"
