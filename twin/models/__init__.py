from twin.models import plans, states

__all__ = ["plans", "states"]
