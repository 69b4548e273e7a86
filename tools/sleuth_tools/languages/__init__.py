"""Translations: finds, reads and updates PO files, and compiles a source again with each.

Only `po`, `updating` and `names` import Babel, and they load only when a PO file is met.
"""
