"""People's files as rows of cells, and amounts as people write them."""

LARGEST_WORKBOOK = 20_000_000
