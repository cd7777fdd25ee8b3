"""The house notation: text to orders and instructions, with spans and remarks, and back to text."""
