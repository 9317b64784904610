"""State, the step loop, hooks and chance. It knows no rule, file or screen."""
