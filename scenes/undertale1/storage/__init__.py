"""The save, the ledger and replays, as files."""
