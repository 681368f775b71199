"""The parts of a view that StateSerializer puts together."""
