"""Games played while the deployment is broken on purpose. docs/chaos.md describes it."""
