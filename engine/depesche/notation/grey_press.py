from depesche.notation.markers import read_heading, split_password
from depesche.notation.scanner import NEW_PART
from depesche.notation.tokens import clean


def read_grey_press(text: str) -> str:
    """The press in a mail from the shared address: what stands under a press heading, or else all of it."""
    everything: list[str] = []
    headed: list[str] | None = None
    in_press = False
    for line in text.split("\n"):
        password = split_password(line)
        if line.startswith(NEW_PART) or (password and not any(map(str.isalpha, password[0]))):
            continue
        line = password[0] if password else line
        heading = read_heading(clean(line))
        rest = clean(line)[heading.rest :].strip() if heading else ""
        if heading and heading.section.is_press:
            in_press, headed = True, [*(headed or ()), rest]
        elif heading and heading.has_colon and not rest:
            in_press = False
        elif in_press and headed is not None:
            headed.append(line.rstrip())
        everything.append(line.rstrip())
    return "\n".join(everything if headed is None else headed).strip("\n")
