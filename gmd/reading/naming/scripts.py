"""A name in the other script, by letter or by ear: "Viper" as «вайпер», «Маша» as "Masha"."""

import re


def _table(text: str) -> dict[str, str]:
    return dict(entry.split("=") for entry in text.split())


_IN_CYRILLIC = _table("""
    igh=ай sch=ш|щ|ск tch=ч|тч sh=ш|щ|сх ch=ч|к|х|ш zh=ж kh=х th=т|с|з|ф|тх ph=ф ck=к qu=кв|кю|к|ку kn=н|кн
    wh=в|у ts=ц|тс gh=г|гх|х|ф| eau=о|ю ee=и|ии|ее oo=у|оо ea=и|е|э|еа|иа ou=ау|у|оу|а|о ow=оу|ау|ов|о
    ew=ю|у|ев oa=о|оу|оа au=о|ау|ав aw=о|оу|ав|ау ai=ай|ей|эй|аи ay=ай|ей|эй|а ey=ей|эй|и|е ie=и|ие|ай|е
    ia=ия|иа|я|айа ya=я|йа|иа|ия yu=ю|йу yo=е|йо|ио|о
    a=а|э|е|ей|эй b=б c=к|с|ц|ч d=д e=е|э|и| f=ф g=г|дж|ж h=х|г| i=и|ай|е|й|ы j=дж|ж|й| k=к l=л m=м n=н
    o=о|оу p=п q=к r=р s=с|з t=т u=у|а|ю v=в w=в|у x=кс|х|з y=и|й|ай|ы|ий|ый z=з|ц
""")
_IN_LATIN = _table("""
    кс=ks|x дж=dzh|j|dj|g ий=iy|ij|y|i|ii ый=yy|iy|yj|y|yi|i а=a б=b в=v|w г=g д=d е=e|ye|yo|jo|o ж=zh|j|g з=z
    и=i|y|ee й=y|j|i к=k|c|ck л=l м=m н=n о=o п=p р=r с=s|ss|c т=t|th у=u|oo|ou ф=f|ph х=h|kh|x ц=ts|c|tz
    ч=ch|tch ш=sh щ=sch|shch|sh ъ= ы=y|i ь=|i|y э=e|a ю=yu|ju|iu|u я=ya|ja|ia|a
""")
_CYRILLIC_ENDING = "(?:[аяуюеиы]|[ое][мй])?"
_LATIN_ENDING = "(?:[aueiy]|[yji][au]|[oe][myj])?"
_PIECE = re.compile("|".join(sorted([*_IN_CYRILLIC, *_IN_LATIN], key=len, reverse=True)))
_USUAL_LATIN = str.maketrans(
    {letter: _IN_LATIN[letter].split("|")[0] for letter in _IN_LATIN if len(letter) == 1}
)
_USUAL_CYRILLIC = {
    **{latin: chr(letter) for letter, latin in reversed(_USUAL_LATIN.items()) if latin},
    **_table("i=и kh=х ja=я ju=ю yo=ё c=ц j=й q=к w=в x=х y=ы '=ь"),
}
_LATIN_LETTER = re.compile("|".join(sorted(_USUAL_CYRILLIC, key=len, reverse=True)))
_ALIKE_IN_LATIN = {"sh?ch": "sh", "kh|x": "h", "ts|tz": "c", "w": "v", "[yj]": "i", r"'|\Bi+(?=[aueoi])": ""}
_DOUBLED = re.compile(r"([^aeiouаеиоу])\1")


def bare(word: str) -> str:
    """A typed word without what the patterns leave out: soft signs and doubled consonants."""
    return _DOUBLED.sub(r"\1", word.lower().replace("ё", "е").replace("ь", "").replace("ъ", ""))


def other_script(word: str) -> re.Pattern[str] | None:
    """A pattern for the `bare` spellings of a word in the other script, in any Russian case."""
    word = _DOUBLED.sub(r"\1", word.lower().replace("ё", "е"))
    table, ending = (_IN_CYRILLIC, _CYRILLIC_ENDING) if word.isascii() else (_IN_LATIN, _LATIN_ENDING)
    pieces = _PIECE.findall(word)
    if "".join(pieces) != word or not table.keys() >= set(pieces):
        return None
    parts = [f"(?:{table[piece]})" for piece in pieces]
    if pieces[-1] in ("a", "а", "я"):  # an ending takes its place: «Моргану», "Mashu"
        return re.compile(f"{''.join(parts[:-1])}(?:{parts[-1]}|(?=.){ending})")
    if pieces[-1] == "ia":
        parts[-1] = f"(?:{parts[-1]}|и(?=.))"
    return re.compile("".join(parts) + ending)


def latin_key(word: str) -> str:
    """One spelling for a Russian word and the ways it is typed in Latin letters: "golosuyu", "golosuju"."""
    key = word.lower().translate(_USUAL_LATIN)
    for spellings, one in _ALIKE_IN_LATIN.items():
        key = re.sub(spellings, one, key)
    return key


def in_cyrillic(word: str) -> str:
    """The likeliest Russian spelling of a word typed in Latin letters."""
    return _LATIN_LETTER.sub(lambda letter: _USUAL_CYRILLIC[letter[0]], word.lower())
