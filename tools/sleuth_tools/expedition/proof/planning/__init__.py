"""Turns what the model says is left to do into orders for real detectives with real dice."""
