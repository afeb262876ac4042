"""The chances of an attack."""

import os

# NumPy reads this as it loads. Our matrices are small, and threads for them would only spin on the
# cores that requests and other workers need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
