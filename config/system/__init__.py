"""What is asked of the operating system: folders, safe files, the log, the terminal, windows."""
