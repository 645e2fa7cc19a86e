"""`takt --read-rules`: a rule text's actions and purchases as JSON, with no window."""

import json
import sys
from pathlib import Path

from tracker.rules.west.data import WestRules
from tracker.rules.west.purchases.effect_table import EFFECTS
from tracker.store.errors import TaktError
from tracker.store.rule_data.loading import load_rules
from tracker.store.rule_text.pasted import PastedPurchase
from tracker.store.rule_text.reading import load, read_rule_text
from tracker.ui.console import system_language, write_line
from tracker.wording import words
from tracker.wording.i18n import Language, set_language


def print_rules(file: str, language: Language | None) -> int:
    set_language(language or system_language())
    try:
        found = read_rule_text(load(Path(file)), load_rules()[WestRules])
    except TaktError as error:
        write_line(sys.stderr, f"{file}: {words(error.reason)}")
        return 1
    actions = [
        {"name": action.name, "area": action.area or None}
        | {token: [_entry(one) for one in pasted] for token, pasted in action.lists.items()}
        for action in found.actions
    ]
    write_line(sys.stdout, json.dumps(actions, ensure_ascii=False, indent=2))
    for remark in found.remarks:
        write_line(sys.stderr, f"{file}: {words(remark)}")
    return 0


def _entry(pasted: PastedPurchase) -> dict[str, object]:
    purchase = pasted.purchase
    amount = int(purchase.amount) if purchase.amount == int(purchase.amount) else purchase.amount
    return {
        "text": pasted.text,
        "price": purchase.price,
        "cap": purchase.cap,
        "effect": None if purchase.effect == "words" else purchase.effect,
        "amount": amount if EFFECTS[purchase.effect].has_amount else None,
    }
