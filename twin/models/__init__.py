from twin.models import calibrations, plans, states

__all__ = ["calibrations", "plans", "states"]
