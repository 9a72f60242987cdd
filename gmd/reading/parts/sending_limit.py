"""Whether a notice blames the sender's own account: it has sent too much, or may not send at all.

Providers word this as they please, so a sentence is judged by the kinds of word that meet in it.
"""

import re

_ADDRESS_OR_LINK = re.compile(r"(?<!\S)[^\s@]*+@\S*\w|https?://\S*\w")
_SENTENCE_END = re.compile(r"[.!?]\s|\n\s*\n")

_LIMIT = re.compile(
    r"\b(?:limits?|quotas?|caps?|threshold|allowance|max(?:imum)?|too (?:many|much)|more .{0,30}than)\b"
    r"|rate.?limit|throttl|лимит|ограничен|квот|предел|максимальн|слишком (?:много|часто)|больше .{0,30}чем"
    r"|\btoo (?:high|fast|often|quickly|frequent)|\b(?:high|excessive|unusual) (?:\w+ )?(?:volume|rate)"
    r"|превы[сш]\w+ (?:\w+ ){0,2}(?:количеств|числ)"
)
_OF_SENDING = re.compile(
    r"\b(?:sending|send (?:limit|quota|rate)|(?:can|may|allowed to) send|outgoing|outbound|submission|daily"
    r"|hourly|(?:per|a|one|an|this) (?:day|hour)|24.hours?|today|(?:messages|e?-?mails) (?:\w+ ){0,2}sent"
    r"|you(?:'ve| have| are)? (?:\w+ )?(?:sent|reached|exceeded|hit|used|over)"
    r"|your account|(?:account|mailbox) has sent|sender(?:'s)? (?:has|rate|quota|limit))\b"
    r"|\bfor (?:\w+ )?sender\b|\bс вашего (?:\w+ )?(?:ящика|адреса|аккаунта)"
    r"|отправк|отправлени|рассыл|исходящ|суточн|дневн|часов(?:ой|ого)|(?:в|за) (?:сутки|день|час)|сегодня"
    r"|\bвы (?:\w+ )?(?:отправ|достиг|превы|исчерпа)|отправлен\w* (?:слишком|максимальн|больше)|отправленных"
)
_BLOCKED = re.compile(
    r"\b(?:blocked|suspended|disabled|locked|restricted|frozen|barred|paused|not allowed)\b"
    r"|блокирован|приостановлен|запрещен|отключен|заморожен|ограничен"
)
_OUR_ACCOUNT = re.compile(
    r"\b(?:your (?:[\w-]+ )?(?:account|mailbox)|from sending|(?:able|ability|you are not allowed) to send"
    r"|(?:sending|outgoing|outbound) (?:\w+ ){0,5}(?:is|was|has been))\b"
    r"|\bваш\w* (?:\w+ )?(?:ящик|аккаунт|учетн)|отправк[аиу] (?:\w+ )?(?:писем|почты|сообщений)|отправлять"
)
_NOT_SENT = re.compile(r"(?:not|n't) (?:been |be )?sent|не (?:был[оа]? )?отправлен")
_ANY_LIMIT = re.compile(r"\blimit\b|лимит")
_KNOWN_REPLY = re.compile(r"bad outbound sender|no longer allowed to send|outboundspam|submissionquota")
_SOMETHING_ELSE = re.compile(
    r"recipient(?:'s| (?:mailbox|inbox|account|address|server|domain|has|is))"
    r"|\b(?:by|to) (?:the|this) recipient|receiving|incoming"
    r"|\bthe (?:user|email account|person)(?!.{0,60}sending (?:limit|quota))"
    r"|\b(?:full|over.?quota|storage|disk|space|size|large|bytes|[km]b|attachments?|hops?"
    r"|time limit|retry time|attempts|retries|ip|client host|spf|dkim|dmarc|group|list)\b"
    r"|получател[яюь]\b|адресат[ау]?\b|переполнен|заполнен|размер|объем|вложени|входящ|\bмест[ао]\b|попыток"
)


def blames_our_account(notice: str) -> bool:
    text = _ADDRESS_OR_LINK.sub(" ", notice.lower().replace("ё", "е").replace("’", "'"))
    sentences = [" ".join(sentence.split()) for sentence in _SENTENCE_END.split(text)]
    ours = [sentence for sentence in sentences if not _SOMETHING_ELSE.search(sentence)]
    # A letter that was "not sent", unlike one "not delivered", was stopped on our side.
    if ours == sentences and any(map(_NOT_SENT.search, ours)) and any(map(_ANY_LIMIT.search, ours)):
        return True
    return any(map(_blames, ours))


def _blames(sentence: str) -> bool:
    return bool(
        (_LIMIT.search(sentence) and _OF_SENDING.search(sentence))
        or (_BLOCKED.search(sentence) and _OUR_ACCOUNT.search(sentence))
        or _KNOWN_REPLY.search(sentence)
    )
