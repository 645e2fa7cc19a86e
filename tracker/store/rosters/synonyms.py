"""The other names that people give to columns, sides and traits, in English and Russian."""

from tracker.rules.character import NEUTRAL, OPPONENTS, PLAYERS
from tracker.rules.words import Text

FIELDS = {
    "name": "Имя персонажа, Персонаж, Кличка, Название, Герой, НИП, Character name, Combatant, Char, NPC, Hero",
    "side": "Команда, Фракция, Team, Faction",
    "count": "Кол-во, Кол., Число, Штук, Quantity, Qty, Copies, Amount",
    "items": "Оружие, Вещи, Инвентарь, Экипировка, Броня, Equipment, Weapons, Weapon, Inventory, Armour, Armor",
    "wounds": "Ранения, Injuries",
    "powers": "Способности, Дисциплина, Discipline, Disc",
    "markers": "",
    "posture": "",
    "cover": "",
    "hidden": "",
    "out": "",
    "notes": "Заметка, Примечания, Примечание, Комментарий, Комментарии, Описание, Note, Comments, Description",
}
"""The columns that every game has, by the field of a character."""

SIDES = {
    PLAYERS: "игрок, партия, отряд, герои, котерия, персонажи игроков, player, party, pc, pcs, heroes, coterie",
    OPPONENTS: "противник, враги, враг, opponent, enemies, enemy, foes, foe, villains",
    NEUTRAL: "нейтральный, нейтрал, нейтралы, bystander, neutrals",
}
FLAGS = {1: "1, +, x, х, v, ✓, ✔, y, д, true, истина", 0: "0, n, н, false, ложь"}

TRAITS = {
    "west": {"accuracy": "Точность", "agility": "Ловк", "endurance": "Вынос", "attention": "Внимательность"},
    "pool": {"wits": "Смекалка", "melee": "Фехтование", "defence": "Defense, Defence, Защита"},
    "vampire": {
        "strength": "Сил", "dexterity": "Ловк", "stamina": "Stam, Вынос", "charisma": "Cha, Харизма",
        "manipulation": "Man, Manip, Манипуляция, Манипуляции", "appearance": "App, Привлекательность",
        "perception": "Perc", "intelligence": "Int, Инт", "wits": "Wit, Сооб, Смекалка", "alertness": "Внимательность",
        "athletics": "Ath, Атл", "awareness": "Осведомлённость", "brawl": "Рукопашный бой, Рукопашная",
        "expression": "Экспрессия", "streetwise": "Знание улиц", "animal_ken": "Знание животных",
        "archery": "Bow, Стрельба из лука", "crafts": "Craft, Ремёсла", "drive": "Driving",
        "firearms": "Firearm, Guns, Огнестрел, Огнестрельное оружие", "melee": "Фехтование, Холодное оружие",
        "computer": "Computers, Компьютер, Информатика", "law": "Закон, Законы, Юриспруденция",
        "science": "Наука", "technology": "Технологии, Электроника", "conscience": "Сознательность, Conviction",
        "self_control": "Самообладание, Instinct", "courage": "Храбрость, Мужество", "humanity": "Path, Путь",
        "celerity": "Cel, Быстрота", "fortitude": "For, Fort", "potence": "Pot, Мощь",
        "vampire": "Kindred, Сородич", "generation": "Gen, Пок, Покол", "willpower": "WP, Will, Воля, СВ",
        "willpower_points": "WP points, Current Willpower, Temporary Willpower, Пункты воли, Запас воли",
        "blood": "Blood pool, Blood points, BP, Vitae, Запас крови, Пункты крови, Витэ, ПК",
        "state": "Положение", "bashing": "Bashing, Ударный", "lethal": "Lethal, Летальный",
        "aggravated": "Aggravated, Agg, Аггравированный",
    },
}  # fmt: skip
"""By game. These go before a trait's short name, which is only for cards."""

DISCIPLINES = (
    "Animalism, Анимализм, Auspex, Прорицание, Ясновидение, Chimerstry, Химерия, Dementation, Помешательство, "
    "Dominate, Доминирование, Necromancy, Некромантия, Obfuscate, Затемнение, Сокрытие, Obtenebration, "
    "Власть над Тенью, Presence, Присутствие, Величие, Protean, Превращение, Метаморфозы, Quietus, Смертоносность, "
    "Упокоение, Serpentis, Серпентис, Thaumaturgy, Тауматургия, Vicissitude, Изменчивость, Преображение"
)
"""Those with no line on the sheet, which a table may still give a column each."""

FORMER_PLACES = {
    "hat": Text("worn as a hat or glove", "надето, как шляпа или перчатка"),
    "cloak": Text("worn as a cloak or shoe", "надето, как плащ или ботинок"),
}
"""As rosters exported by format 1 name them."""

GEAR_SHEETS = "Weapons, Weapon, Gear, Equipment, Items, Armour, Armor, Оружие, Снаряжение, Вещи, Предметы, Броня"
GEAR_COLUMNS = (
    "Damage, Range, Rate, Clip, Capacity, Conceal, Price, Cost, Weight, Calibre, Caliber, "
    "Урон, Дальность, Скорострельность, Магазин, Обойма, Цена, Вес, Калибр"
)
"""The names of a sheet, and the headers, that tell a table of things from one of characters."""
