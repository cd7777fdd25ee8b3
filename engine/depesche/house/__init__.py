"""The house rules: conditions, retreat lists, and a whole turn from the players' instructions."""
