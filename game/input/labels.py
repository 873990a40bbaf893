"""The names by which hints and settings show keys and pad buttons."""

_PAD = (
    "A",
    "B",
    "X",
    "Y",
    "LB",
    "RB",
    "LT",
    "RT",
    "Select",
    "Start",
    "L3",
    "R3",
    "↑",
    "↓",
    "←",
    "→",
)
_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_SHORT = {"Escape": "Esc", "Control": "Ctrl", "Backspace": "Bksp"}


def label(code: str) -> str:
    number = code.removeprefix("Pad")
    if number.isdecimal() and int(number) < len(_PAD):
        return _PAD[int(number)]
    if code.startswith(("Arrow", "Stick")):
        return _ARROWS.get(code[5:], code)
    if code.startswith(("Shift", "Control", "Alt", "Meta")):
        code = code.removesuffix("Left").removesuffix("Right")
    return _SHORT.get(
        code, code.removeprefix("Key").removeprefix("Digit").replace("Numpad", "Num ")
    )
