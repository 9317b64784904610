"""People in the round, posed by their hands and feet. A person is 180 tall: x is ahead, y up, z to the right."""
