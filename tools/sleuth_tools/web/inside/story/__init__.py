"""The story desk: a Teatime source shown as forms, and each change in a form made to that source."""
