"""What all screens share: look, small widgets, actions, dialogs and preferences."""
