"""Positioned words into typed segments in reading order."""
