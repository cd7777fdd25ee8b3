"""What both games share: errors, translation, resources and safe files."""
