"""Reading photographs of barcodes and nutrition panels. No photo is kept."""
