"""Which letters are for the host. The letters are invented, and model-labelled."""

import pytest

from gmd.reading.intent import words_for_the_host
from gmd.reading.orders import Reading, read_orders
from gmd.reading.signup import read_persona

QUESTIONS = [
    "а если я не успею до 23 что будет",
    "сколько у нас осталось мафов",
    "до скольки принимаются ходы",
    "а себя лечить можно",
    "Можно я поменяю голос вечером",
    "мой ход дошёл или нет",
    "Дошло ли моё вчерашнее письмо",
    "Считается ли мой голос, если меня убьют",
    "как отменить лечение",
    "когда будет отчёт",
    "где посмотреть правила",
    "Не понял, кто вчера умер",
    "Хотела уточнить насчёт кворума",
    "Вопрос: воздержаться это пропуск",
    "Линч Кот. Кстати, а завтра играем?",
    "Линч Кот\nи ещё, в праздники дедлайн тот же??",
    "Кота лечить можно?",
    "Я жива?",
    "Это точно мне :)?",
    "Что такое охота",
    "how does the hunt work",
    "did you get my vote",
    "is the deadline still 11 tonight",
    "I was wondering whether abstaining counts as a miss",
    "Lynch Кот\nBtw are we playing on Sunday?",
]
APPEALS = [
    "Ведущий я завтра без интернета",
    "Уважаемый ведущий прошу перенести дедлайн",
    "Прошу заменить меня до понедельника",
    "Мне не пришло утреннее письмо",
    "В отчёте ошибка, я голосовала за Льва",
    "Вы не засчитали мой ход",
    "Перенесите пожалуйста срок на час",
    "Помогите, ничего не получается",
    "Линч Кот\nЗавтра уезжаю, буду без связи до среды",
    "Хочу пожаловаться: Борис пишет мне в личку",
    "Админ, у меня сменилась почта",
    "Ведущий, линч Кот, и учтите, что завтра я в дороге весь день",
    "не вижу своей роли в письме",
    "я заболела, пропущу пару дней",
    "sorry, can't make it tomorrow",
    "Hi host I can't play this weekend",
    "I never got my role letter",
    "There is a mistake in the report",
    "Please extend the deadline",
]
TURNS = [
    "Линч Кот\nЛечу Веру\n\nОтправлено с iPhone",
    "Голосую за Кота, почему-то он мне не нравится",
    "Линч Кот, потому что не понимаю его логику",
    "Линч Кот\nНе понимаю, зачем он вчера молчал",
    "Кого бы полечить? Лечу Веру",
    "Ну что, поехали? Линч Кот",
    "Кто мафия? Конечно Лев!\nЛинч Лев",
    "Линч Кот. Почему? Да потому что молчит.",
    "Привет! Как дела?\nЛинч Кот",
    "Линч Кот, а что делать",
    "Добрый вечер, ведущий!\nЛечу Бориса\nХорошего вам вечера и спокойной ночи",
    "Здравствуйте, уважаемый ведущий.\nМой ход на сегодня такой:\nЛинч Лев\nЗаранее большое спасибо",
    "Ведущий, прими ход: линч Кот",
    "Прошу засчитать: линч Кот",
    "Линч Кот\nКак всегда, лечу Веру",
    "Когда все молчат, голосую за Льва",
    "Ошиблась, лечу Веру",
    "В прошлом письме ошибка. Линч Лев",
    "Можно и Кота полечить",
    "Линч Кот\nЕсли что, я предупреждала",
    "Линч Лев\nКак же я устала",
    "Спасибо!",
    "Ок, поняла",
    "Спасибо, ведущий!",
    "какой статус?",
    "Lynch Кот, why not?",
    "Hi GM,\nlynch Кот\nHave a nice evening",
    "Who else could it be? Lynch Лев",
    "Will do, thanks",
]


@pytest.fixture
def passed_on(club):
    table, names = club.daemon.moderator.cast()
    view = club.daemon.moderator.config.ruleset.sender_view(table, "Маша")
    return lambda text: bool(words_for_the_host(text, read_orders(text, view, names)))


def test_questions_and_appeals_reach_him_and_turns_do_not(passed_on):
    missed = [text for text in QUESTIONS + APPEALS if not passed_on(text)]
    assert (missed, [text for text in TURNS if passed_on(text)]) == ([], [])


def test_a_wordy_sign_up_waits_for_the_daily_letter():
    for text in (
        "Прошу записать меня в игру",
        "Запишите меня, если можно",
        "Я давно не играл, рад вернуться",
    ):
        assert not words_for_the_host(text, Reading(), in_play=False), text


def test_a_persona_keeps_the_stop_of_its_initial():
    assert [read_persona(f"Роль: {name}.") for name in ("Ольга Н", "Арвен")] == ["Ольга Н.", "Арвен"]
