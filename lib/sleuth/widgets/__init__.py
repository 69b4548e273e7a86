"""Views, and the code that paints them into a frame."""
