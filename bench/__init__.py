"""The benchmark: `make bench`. docs/measurements.md has its method and its figures."""
