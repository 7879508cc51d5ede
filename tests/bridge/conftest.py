from tests.harness.chain import net

__all__ = ["net"]
