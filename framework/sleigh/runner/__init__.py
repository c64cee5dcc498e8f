"""Running days: a worker `process`, kept in `isolation`, driven by a `solver`, held to its `checks`."""
