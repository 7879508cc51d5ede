"""Gothi as a PettingZoo environment. It needs the extra `gothi[rl]`."""

try:
    from gothi_bots.env.actions import CHOICES, sheet_for
    from gothi_bots.env.observations import FEATURES, observe
    from gothi_bots.env.parallel import parallel_env
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        f"gothi_bots.env needs {missing.name}. In a clone of Gothi, run `pip install -e '.[rl]'`.",
        name=missing.name,
    ) from None

__all__ = ["CHOICES", "FEATURES", "observe", "parallel_env", "sheet_for"]
