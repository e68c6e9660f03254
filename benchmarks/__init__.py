"""Speed, memory and fairness, each beside a baseline. docs/benchmarks.md has the figures."""
