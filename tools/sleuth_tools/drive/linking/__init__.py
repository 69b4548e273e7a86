"""Joins the firmware's modules into a few files. On the board each import costs 20 ms and 200 bytes."""
