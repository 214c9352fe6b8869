"""The save, the ledger and replays, as files.

save_file.py, memory_file.py and replay_file.py each hold one format and its version. document.py
reads and checks JSON, and kept_file.py keeps the previous good copy of a file.
"""
