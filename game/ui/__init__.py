"""The window: a stack of scenes, drawn afresh from the state with cached pictures."""
