"""English wording of the codes of repair and review."""

MESSAGES = {"review.no_owner": "a review needs the name of its owner"}
