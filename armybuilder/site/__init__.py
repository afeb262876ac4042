"""The Django project: wires the army builder and the battles together."""
