"""House rules as a file, to carry them to another campaign or another GM."""

import re
from pathlib import Path

import msgspec

from tracker.rules.party.shelf import HouseRules
from tracker.rules.words import say
from tracker.store.disk import read_start
from tracker.store.errors import TaktError, cause
from tracker.store.rule_data.house_rules import checked
from tracker.store.upgrades.format_2_rules import rules_from_format_2

FORMAT, VERSION = "takt-house-rules", 2
MOST_MEGABYTES = 1


class _Head(msgspec.Struct):
    format: str
    version: int


class _File(_Head):
    rules: HouseRules


def encode_house_rules(house_rules: HouseRules) -> bytes:
    return msgspec.json.format(msgspec.json.encode(_File(FORMAT, VERSION, house_rules))) + b"\n"


def read_house_rules(path: Path) -> HouseRules:
    """The checked rules of a file, or TaktError with the reason."""
    most, foreign = MOST_MEGABYTES * 2**20, TaktError(say("house.file.foreign", file=path.name))
    try:
        body = read_start(path, most + 1)
        if len(body) > most:
            raise TaktError(say("house.file.too_large", file=path.name, most=MOST_MEGABYTES))
        text = body.decode("utf-8-sig")
        head = msgspec.json.decode(text, type=_Head, strict=False)
        if head.format != FORMAT or head.version < 1:
            raise foreign
        if head.version > VERSION:
            raise TaktError(say("house.file.newer", file=path.name))
        rules = msgspec.json.decode(text, type=_File, strict=False).rules
    except OSError as error:
        raise TaktError(say("file.unreadable", file=path.name, cause=cause(error))) from error
    except (UnicodeDecodeError, msgspec.DecodeError, RecursionError) as error:
        if FORMAT.encode() in body and (place := re.search(r"\(byte (\d+)\)", str(error))):
            line = body.count(b"\n", 0, int(place[1])) + 1
            raise TaktError(say("house.file.malformed", file=path.name, line=line)) from error
        raise foreign from error
    try:
        return checked(rules_from_format_2(rules) if head.version == 1 else rules)
    except TaktError as error:
        raise TaktError(say("house.file.refused", file=path.name, reason=error.reason)) from error
