"""The API's documents as `make documents` wrote them, and the pages that show them."""
