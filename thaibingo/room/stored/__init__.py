"""A room as stored data, and the steps from each older format."""
