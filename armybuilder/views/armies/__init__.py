"""The army builder's pages."""
