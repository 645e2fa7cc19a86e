"""Names for the parts of a Foundry actor that Takt has no place for, which the file knows only by English ids."""

from tracker.rules.words import Name, Text

_RUSSIAN = {
    "composure": "Самообладание", "resolve": "Решительность", "dodge": "Уклонение", "intuition": "Интуиция",
    "demolitions": "Взрывное дело", "martialarts": "Боевые искусства", "meditation": "Медитация",
    "research": "Исследования", "security": "Безопасность", "bureaucracy": "Бюрократия", "enigmas": "Загадки",
    "linguistics": "Лингвистика", "religion": "Религия", "rituals": "Ритуалы", "faith": "Вера", "rage": "Ярость",
    "gnosis": "Гнозис", "concept": "Амплуа", "sect": "Секта", "sire": "Сир", "nature": "Натура",
    "demeanor": "Маска", "appearance": "Внешность", "background": "Предыстория", "notes": "Заметки",
    "gear": "Снаряжение",
}  # fmt: skip


def name_of(key: str) -> Name:
    return Text(key.capitalize(), _RUSSIAN[key]) if key in _RUSSIAN else key
