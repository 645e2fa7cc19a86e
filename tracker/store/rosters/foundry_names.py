"""Names for the parts of a Foundry actor that Takt has no place for, which the file knows only by English ids."""

from tracker.rules.words import Name, Text

_RUSSIAN = {
    "charisma": "Обаяние", "manipulation": "Манипулирование", "appearance": "Внешность", "intelligence": "Интеллект",
    "strength": "Сила", "dexterity": "Ловкость", "stamina": "Выносливость", "wits": "Сообразительность",
    "perception": "Восприятие", "alertness": "Бдительность", "awareness": "Шестое чувство", "dodge": "Уклонение",
    "empathy": "Эмпатия", "expression": "Красноречие", "intimidation": "Запугивание", "leadership": "Лидерство",
    "streetwise": "Уличное чутьё", "subterfuge": "Хитрость", "animalken": "Обращение с животными",
    "craft": "Ремесло", "drive": "Вождение", "etiquette": "Этикет", "larceny": "Воровство",
    "performance": "Исполнение", "stealth": "Скрытность", "survival": "Выживание", "academics": "Гуманитарные науки",
    "computer": "Компьютеры", "finance": "Финансы", "investigation": "Расследование", "law": "Право",
    "medicine": "Медицина", "occult": "Оккультизм", "politics": "Политика", "science": "Естественные науки",
    "technology": "Техника", "path": "Путь", "conscience": "Совесть", "selfcontrol": "Самоконтроль",
    "courage": "Смелость", "concept": "Амплуа", "clan": "Клан", "sect": "Секта", "sire": "Сир", "nature": "Натура",
    "demeanor": "Маска", "background": "Предыстория", "notes": "Заметки", "gear": "Снаряжение",
}  # fmt: skip


def name_of(key: str) -> Name:
    return Text(key.capitalize(), _RUSSIAN[key]) if key in _RUSSIAN else key
