class DepescheError(Exception):
    """A refusal or failure whose text is translated, names the cause and is meant for the user."""
