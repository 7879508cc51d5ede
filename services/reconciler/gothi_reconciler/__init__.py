"""The reconciler: gathers sheets and line counts and, on the tick, plays the turn."""
