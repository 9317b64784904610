"""The board scene: click, action, rules, events, animation."""
