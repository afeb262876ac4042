"""A battle as one viewer sees it."""
