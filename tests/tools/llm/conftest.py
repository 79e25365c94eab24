from tests.support.model_client import serve, waits

__all__ = ["serve", "waits"]
