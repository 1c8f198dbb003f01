"""The tests mirror webapp/, and add browser/ and benchmarks/."""
