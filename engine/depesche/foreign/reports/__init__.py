"""Reports and lists of units in the layouts of other programs, and as people type them."""
