from assets.registry import Registry


def register(registry: Registry) -> None:
    """Adds track geometry's layers, sections and exports."""
