"""The board: its geometry, and one painter for screen, print, PNG, SVG and PDF."""
