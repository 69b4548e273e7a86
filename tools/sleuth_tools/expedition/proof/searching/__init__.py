"""Finds paths through the model, confirms them in the real rules, and puts them into words."""
