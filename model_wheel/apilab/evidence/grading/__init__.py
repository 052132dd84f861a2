"""Holds a learner's answer against the rules: its assessment, its feedback and the gradebook."""
