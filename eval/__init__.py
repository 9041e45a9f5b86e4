"""Metrics, baselines and speed benchmarks."""
