"""Outlook's RTF to HTML: the page that is wrapped in it ([MS-OXRTFEX]), or else its text with what is struck out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape

from depesche.mail.decoding import charset_of, clean, codec_for

_TOKEN = re.compile(r"\\([a-zA-Z]+)(-?\d{1,9})? ?|((?:\\'[0-9a-fA-F]{2}|[^\\{}\r\n])+)|\\(.)|([{}])", re.S)
_FONT = re.compile(r"\\f(\d{1,9})\\[^;]{0,60}?fcharset(\d{1,3})([^;]{0,100});")
_CODEPAGES = {128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 186: 1257, 204: 1251, 238: 1250}
_NO_TEXT = ("*", "fonttbl", "colortbl", "stylesheet", "info", "pict", "object", "header", "footer")
_SIGNS = {"par": "\n", "line": "\n", "row": "\n", "\n": "\n", "\r": "\n", "tab": "\t", "cell": "\t", "~": "\xa0"}
_SIGNS |= {"endash": "–", "emdash": "—", "_": "-", "bullet": "•", "lquote": "‘", "rquote": "’", "ldblquote": "“"}
_SIGNS |= {"rdblquote": "”", "\\": "\\", "{": "{", "}": "}"}


@dataclass
class _Group:
    skipped: bool = False
    hidden: bool = False
    struck: bool = False
    font: int | None = None
    stand_ins: int = 1  # how many characters follow each \u for readers without Unicode


def as_html(data: bytes) -> str:
    rtf = data.decode("latin-1")
    fonts = _FONT.findall(rtf)
    runs = _runs(rtf, {int(number): _CODEPAGES.get(int(charset)) for number, charset, _name in fonts})
    if "\\fromhtml1" in rtf[:200]:
        page = "".join(text for _group, text in runs)
    else:
        symbols = {int(number) for number, _charset, name in fonts if "Wingdings" in name}
        page = "<pre>" + "".join(_marked_up(text, group.struck, group.font in symbols) for group, text in runs)
    return clean(page.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _marked_up(text: str, struck: bool, wingdings: bool) -> str:
    text = f'<font face="Wingdings">{escape(text)}</font>' if wingdings else escape(text)
    return f"<s>{text}</s>" if struck else text


def _runs(rtf: str, font_codepages: dict[int, int | None]) -> Iterator[tuple[_Group, str]]:
    groups, codepage, to_skip = [_Group()], 1252, 0
    for word, digits, run, symbol, brace in (token.groups("") for token in _TOKEN.finditer(rtf)):
        group, number, text = groups[-1], int(digits or 1), ""
        match word or symbol:
            case "" if brace:
                groups.append(replace(group)) if brace == "{" else groups.pop() if len(groups) > 1 else None
            case "":
                raw = re.sub(r"\\'(..)", lambda code: chr(int(code[1], 16)), run).encode("latin-1")[to_skip:]
                text = raw.decode(codec_for(charset_of(font_codepages.get(group.font or 0) or codepage)), "replace")
            case "u":
                text = chr(number % 0x10000)
            case "ansicpg":
                codepage = number
            case "uc":
                group.stand_ins = number
            case "f":
                group.font = number
            case "htmltag":
                group.skipped, group.hidden, group.font = False, False, None
            case "htmlrtf" | "v":
                group.hidden = bool(number)
            case "strike" | "striked" | "deleted":
                group.struck = bool(number)
            case "plain":
                group.struck, group.font = False, None
            case name:
                group.skipped |= name in _NO_TEXT
                text = _SIGNS.get(name, "")
        to_skip = group.stand_ins if word == "u" else 0
        if text and not (group.skipped or group.hidden):
            yield group, text
