"""Case files, data files and arrays become matrices."""
