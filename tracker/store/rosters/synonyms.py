"""The other names that people give to columns, sides and traits, in English and Russian."""

from tracker.rules.character import NEUTRAL, OPPONENTS, PLAYERS
from tracker.rules.words import Text

FIELDS = {
    "name": "Имя персонажа, Персонаж, Кличка, Название, Герой, НИП, Character name, Combatant, Char, NPC, Hero",
    "side": "Команда, Фракция, Team, Faction",
    "count": "Кол-во, Кол., Число, Штук, Quantity, Qty, Copies, Amount",
    "items": "Оружие, Вещи, Инвентарь, Экипировка, Equipment, Weapons, Weapon, Inventory, Possessions",
    "wounds": "Ранения, Injuries",
    "powers": "Дисциплина, Пути, Discipline, Disc, Paths, Thaumaturgical Paths, Necromancy Paths",
    "clan": "Линия крови, Bloodline",
    "specialties": "Специализация, Специальности, Specialty, Specialities, Speciality, Specializations",
    "skills": "",
    "markers": "",
    "posture": "",
    "cover": "",
    "hidden": "",
    "out": "",
    "notes": "Заметка, Примечания, Примечание, Комментарий, Комментарии, Описание, Note, Comments, Description",
}
"""The columns that every game has, by the field of a character."""

READ_ONLY_FIELDS = {
    "armour": "Броня, Доспех, Доспехи, Armor",
    "player": "Игрок, Имя игрока, Player name, Played by",
    "kind": "Тип, Вид, Существо, Type, Splat, Creature",
    "ratings": (
        "Способности, Атрибуты, Характеристики, Параметры, Статы, Физические, Социальные, Ментальные, Таланты, "
        "Знания, Познания, Добродетели, Области, Abilities, Attributes, Traits, Stats, Statistics, Physical, Social, "
        "Mental, Talents, Knowledges, Knowledge, Virtues, Areas"
    ),
    "skill_list": "Skills, Навыки, Умения",
}
"""Those that no export has. `ratings` and `skill_list` are lists of traits with their figures."""

TEXT_FIELDS = {
    "other": (
        "Факты биографии, Дополнения, Предыстория, Достоинства, Недостатки, Ритуалы, Преимущества, Backgrounds, "
        "Merits, Flaws, Merits and Flaws, Rituals, Advantages"
    ),
    "path": "Мораль, Путь просветления, Morality, Path of Enlightenment, Road",
}
"""Labels of a stat block: lists that the sheet has no lines for, and the path that stands for Humanity."""

NATURES = {
    "vampire": "вампир, вампирша, сородич, каинит, kindred, cainite",
    "ghoul": "гуль, гули, ревенант, ghouls, revenant",
    "mortal": "смертный, смертная, человек, животное, зверь, human, kine, animal",
}
NOBODY = "NPC, GM, ST, DM, Storyteller, none, no, n/a, НИП, НПС, НПЦ, мастер, ведущий, рассказчик, ГМ, нет"
"""What stands in place of a player's name."""
NOT_PEOPLE = (
    "XP, Exp, Experience, Cost, Spent, Freebies, Total, Max, Current, Temp, Base, Bonus, Dots, Value, Rating, "
    "Опыт, Цена, Стоимость, Потрачено, Итого, Макс, Сейчас, Текущее, База, Бонус, Точки, Значение"
)
"""The headers of the columns that a sheet has beside its figures."""
SHORT_WORDS = {"hvy": "heavy", "lt": "light", "sm": "small", "тяж": "тяжелый", "легк": "легкий"}
"""As the names of weapons are shortened in tables."""

GEAR_LIKE = {
    "club": "bat, baseball bat, crowbar, baton, nightstick, бита, бейсбольная бита, лом, монтировка, дубина",
    "knife": "dagger, switchblade, combat knife, кинжал, стилет, боевой нож, выкидной нож",
    "sword": "katana, sabre, saber, rapier, machete, катана, сабля, шпага, рапира, мачете",
    "axe": "ax, fire axe, пожарный топор, секира",
    "stake": "wooden stake, деревянный кол, осиновый кол",
    "light_pistol": "pistol, handgun, пистолет",
    "light_revolver": "revolver, револьвер",
    "small_smg": "SMG, submachine gun, Uzi, Узи, пистолет-пулемёт",
    "assault_rifle": "AK-47, АК-47, автомат",
    "armour_1": "leather jacket, reinforced clothing, кожаная куртка, кожанка, косуха",
    "armour_3": "Kevlar, bulletproof vest, кевлар, бронежилет",
}
"""Things that the Vampire tables lack, by the gear whose figures they take."""

SIDES = {
    PLAYERS: "игрок, партия, отряд, герои, котерия, персонажи игроков, player, party, pc, pcs, heroes, coterie",
    OPPONENTS: "противник, враги, враг, opponent, enemies, enemy, foes, foe, villains",
    NEUTRAL: "нейтральный, нейтрал, нейтралы, bystander, neutrals",
}
FLAGS = {1: "1, +, x, х, v, ✓, ✔, y, д, true, истина", 0: "0, n, н, false, ложь"}

TRAITS = {
    "west": {
        "accuracy": "Точность", "agility": "Ловк", "endurance": "Вынос", "attention": "Внимательность",
        "firearms": "Огнестрел",
    },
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
        "science": "Наука", "technology": "Технологии, Электроника",
        "conscience": "Сознательность, Решимость, Conviction",
        "self_control": "Самообладание, Инстинкты, Instinct, Instincts", "courage": "Храбрость, Мужество",
        "humanity": "Path, Путь",
        "celerity": "Cel, Быстрота", "fortitude": "For, Fort", "potence": "Pot, Мощь",
        "vampire": "Kindred, Сородич", "generation": "Gen, Пок, Покол",
        "willpower": "WP, Will, Воля, СВ, Значение воли",
        "willpower_points": "WP points, Current Willpower, Temporary Willpower, Пункты воли, Запас воли",
        "blood": "Blood pool, Blood points, BP, Vitae, Запас крови, Пункты крови, Витэ, ПК",
        "state": "Положение",
        "bashing": "Bashing, Ударный, Лёгкие повреждения",
        "lethal": "Lethal, Летальный, Тяжёлые повреждения",
        "aggravated": "Aggravated, Agg, Аггравированный, Губительные повреждения",
    },
}  # fmt: skip
"""By game. These go before a trait's short name, which is only for cards."""

DISCIPLINES = "Animalism, Анимализм, Chimerstry, Химерия, Dementation, Помешательство, Necromancy, Некромантия"
"""Those that the rule data lacks. A table may give them a column each, as it may those of the rule data."""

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
