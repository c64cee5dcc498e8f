"""Small, optional helpers for writing days. Importing them loads nothing else of Sleigh's."""

from sleigh.toolkit.grids import grid_rows

__all__ = ["grid_rows"]
