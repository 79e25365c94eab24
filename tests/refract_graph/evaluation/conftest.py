from tests.support.experiments import lab

__all__ = ["lab"]
