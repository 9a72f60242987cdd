"""What mail clients write around a quote, language by language. Each constant is a regular expression."""


def _any(*lines: str) -> str:
    """One of the comma-separated phrases."""
    return "(?:" + "|".join(phrase for line in lines for phrase in line.split(", ")) + ")"


WROTE = _any(
    r"(?:на)?писал[аи]?(?: ?\(-?[аи]\))?, пишете?, пише, написав(?:\(-?ла\))?, написа",
    r"wrote, writes, schrieb, (?:a )?écrit, escribió, escreveu, (?:ha )?scritto, va escriure",
    r"schreef, geschreven",
    r"skrev, kirjoitti, kirjutas, pisze, napisał(?:\(a\)|a)?, nap[sí]+al(?:\(a\)|a)?, írta, a scris, yazdı",
    r"rašė, rakstīja, έγραψε, 写道, 寫道, 작성, đã viết",
)
YOU_WROTE = _any("вы писали, you wrote, ви писали, sie schrieben")

# The words that may stand before the date in an attribution.
ON = _any(
    "в, у, в письме от, в сообщении от",
    "on, at, am, le, el, em, il, il giorno, op, den, på, dne, dnia, w dniu, dňa, pe, în, vào, 在",
)
WEEKDAY = _any(
    r"понедельник, вторник, сред[ау], четверг, пятниц[ау], суббот[ау], воскресенье",
    r"пн, вт, ср, чт, пт, сб, вс, понеділок, вівторок, середа, четвер, п.ятниця, субота, неділя, нд",
    r"[a-zäåöø]{2,8}(?:day|tag|dag), mon, tues?, wed, thu(?:rs?)?, fri, sat, sun",
    r"mittwoch, mo, di, mi, do, fr, sa, so, ma, wo, vr, za, zo, mån, tis, ons, tors?, fre, l[öø]r, s[öø]n",
    r"(?:lun|mar|mercre|jeu|vendre|same)di, dimanche, lun, mar, mer, jeu, ven, sam, dim, gio, sab, dom",
    r"lunes, martes, miércoles, jueves, viernes, sábado, domingo, mié, jue, vie, sáb, \w{5,7}dì, sabato",
    r"domenica, \w{5,7}-feira, seg, ter, qua, qui, sex, pon, wt, śr, czw, pt, sob, niedz",
    r"poniedziałek, wtorek, środa, czwartek, piątek, sobota, niedziela, po, út, st, čt, pá, ne",
)

ORIGINAL = _any(
    "исходное сообщение, оригинальное сообщение, исходное письмо, вихідне повідомлення",
    r"original message(?: processed by \S+)?, reply message, ursprüngliche nachricht, original[- ]?nachricht",
    "antwort nachricht, message d.origine, message original, mensaje original, mensagem original",
    "messaggio originale, oorspronkelijk bericht, origineel bericht, oprindelig meddelelse",
    "ursprungligt meddelande, originalmeddelande, opprinnelig melding, alkuperäinen viesti",
    "wiadomość oryginalna, oryginalna wiadomość, původní zpráva, původní e-mail, 原始邮件",
)
FORWARDED = _any(
    r"(?:начало )?пере(?:сылаем|сланн|направленн|адресованн)(?:ое|ого) (?:сообщени[ея]|письм[оа])",
    "переслане повідомлення, (?:begin )?forwarded message(?: from .{1,150}?)?, weitergeleitete nachricht",
    "anfang der weitergeleiteten nachricht, message transféré, début du message (?:réexpédié|transféré)",
    "(?:inicio del )?mensaje reenviado, (?:início da )?mensagem (?:re)?encaminhada",
    "(?:inizio )?messaggio inoltrato, (?:begin )?doorgestuurd bericht, vidarebefordrat meddelande",
    "wiadomość przekazana, przekazana wiadomość, přeposlaná zpráva",
)

# Header names are a closed list because an order looks just like a header: "Линч: Лютик".
FROM = _any(
    "от кого, от, отправитель, від кого, від, from, von, de, da, van, från, fra, od, lähettäjä, 发件人"
)
OTHER_FIELDS = _any(
    "кому, копия, тема, дата, отправлено, получатель, важность, вложения, надіслано, копія",
    "to, cc, bcc, subject, date, sent, reply-to, importance, attachments",
    "an, betreff, datum, gesendet, kopie, à, pour, objet, sujet, envoyé(?: le)?, para, asunto, assunto",
    "fecha, enviad[oa](?: el| em)?, a, oggetto, data, inviato, risposta, aan, onderwerp, verzonden",
    "till?, ämne, emne, skickat, sendt, dato, do, temat, wysłano, komu, předmět, odesláno",
    "vastaanottaja, aihe, lähetetty, 收件人, 主题, 发送时间",
)

SENT_FROM = _any(
    "(?:отправлено|послано|надіслано|відправлено) (?:из|со?|через|із|з), (?:получить|скачать|скачайте)",
    "sent (?:from|via|with|using), get, envoyé (?:de|depuis), enviado (?:desde|do|de), inviato da",
    "von, gesendet (?:von|mit), verzonden (?:vanaf|met), verstuurd vanaf, wysłane z, skickat från, sendt fra",
)
# Those that no order could end with, so they are cut even where a client runs them on after one.
RUN_ON_SENT_FROM = _any("Отправлено, Надіслано, Sent")
SLOGAN = _any(r"yahoo mail: search\W+organi[sz]e\W+conquer")
DEVICE = _any(
    r"i(?:phone|pad|pod|os), android\w*, blackberry\W?, samsung, galaxy, huawei, honor, xiaomi, xperia",
    r"outlook, windows, yahoo!?, gmail, (?:aqua|blue|my|proton)?mail(?:\.ru)?, sparrow, spark, mobile",
    r"(?:smart)?phone, почт[аыу], (?:яндекс|рамблер)(?:[./]почт[аы])?, смартфона, телефона, айфона",
)
DEVICE_FILLER = _any(
    r"my, the, for, on, app, wireless, verizon, device, tablet, secure, email, proton, mi, \d+",
    r"мо(?:его|ей|го), мобильно(?:й|го), приложения, устройства, для, на",
    r"mon, pour, meu, para, meinem, für, gesendet, mijn, mojego, min",
)
