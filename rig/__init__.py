"""Real servers and processes on loopback, for the tests, the benchmarks and the chaos run."""
