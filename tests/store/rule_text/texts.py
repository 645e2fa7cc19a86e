"""A rule text in the form of the Wild West's, in words of our own."""

SHOOTING = """СТРЕЛЬБА - бросок по области Огнестрельное оружие.
Базовый эффект: - Стрелок палит весь ход.
За фишки Nice! можно взять: - За 1 Nice! - выстрелы получают +2 к Меткости (можно выбрать не более 2 раз).
- За 2 Nice! - сделать на 1 выстрел больше (только один раз).
- За 3 Nice! - сбить шляпу - противник замирает от изумления.
За фишки Damnit! нужно взять: - За 1 Damnit! - стрельба получит -2 к Скорости (нельзя взять больше 3 раз).
- За 2 Damnit! - дрожь - получить 2 очка Стресса (☹).
- За 4 Damnit! - осечка.
Допустимые простые действия в процессе: """
LASSO = """БРОСОК ЛАССО - бросок по области Ремесло.
Базовый эффект: - Петля летит на 8 метров.
За фишки Nice! можно взять: - За 2 Nice! - реакция.
За фишки Damnit! нужно взять: - За 1 Damnit! - одышка - получить 1 (*).
- За 1 Damnit! - пройти на 2 м меньше.
"""
CHAPTER = SHOOTING + LASSO
IN_ENGLISH = """SHOOTING - a roll on the Firearms area.
Base effect: - The shooter fires all turn.
For Nice! tokens you can take: - For 1 Nice! - shots get +2 to Accuracy (can be taken at most 2 times).
- For 2 Nice! - fire 1 more shot (only once).
- For 3 Nice! - knock a hat off - the enemy stands amazed.
For Damnit! tokens you must take: - For 1 Damnit! - shooting gets -2 to Speed (no more than three times).
- For 2 Damnit! - the shakes - gain 2 points of Stress (☹).
- For 4 Damnit! - a misfire.
Allowed simple actions: LASSO THROW - roll in the area of Craft.
Base effect: - The loop flies 8 metres.
For Nice! tokens you can take: - For 2 Nice! - a reaction.
For Damnit! tokens you must take: - For 1 Damnit! - out of breath - gain 1 (*).
- For 1 Damnit! - walk 2 m less.
"""
