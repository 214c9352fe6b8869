import os

import pytest


@pytest.fixture(autouse=True)
def no_disk_sync(monkeypatch):
    """These tests save thousands of times. test_faults.py still sees each call, and its order."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
