"""The route finder: proves with the real rules that a stage can be finished."""
