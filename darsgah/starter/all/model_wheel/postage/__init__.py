"""The lesson's model. Cells import it, in the reader's browser."""

GRAMS_PER_STAMP = 20


def stamps(grams: int) -> int:
    """One stamp for each 20 grams, or part of it."""
    if grams <= 0:
        raise ValueError("a letter must weigh something")
    return (grams + GRAMS_PER_STAMP - 1) // GRAMS_PER_STAMP
