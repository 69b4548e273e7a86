"""Warns of cases that can be won, but not fairly. docs/expedition-proofs.md says what is looked for."""
