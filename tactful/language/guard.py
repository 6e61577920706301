"""What of a typed message is read at all."""

MAX_CHARACTERS = 2000


def readable(typed: str) -> str:
    """Nothing, for a message that is too long or that Rasa would obey as `/intent{...}`."""
    text = typed.encode(errors="replace").decode()
    blank = not text.strip()
    return "" if blank or len(text) > MAX_CHARACTERS or text.lstrip().startswith("/") else text
