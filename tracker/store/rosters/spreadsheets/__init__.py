"""Pages of cells, as text and as workbooks."""
