"""What people and their tools call each column."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

COUNTS = ("claps", "views", "reads", "fans", "presentations")

# Where a table has several of a column's names, the earliest here is read.
_SYNONYMS = {
    "title": "title, headline, story title, article title, post title, story, article, post, name, "
    "stories, story name, article name, post name",
    "subtitle": "subtitle, subheading, subhead, subheadline, dek, standfirst, description, summary",
    "text": "text, body, content, full text, story text, article text, body text, markdown, draft",
    "claps": "claps, clap, applause",
    "presentations": "presentations, impressions",
    "views": "views, view, page views",
    "reads": "reads, read",
    "fans": "fans, fan, voters, voter, clappers",
    "boosted": "boosted, is boosted, first boosted at, boosted at, boosted on, boost",
    "date": "published date, date published, publish date, publication date, published at, "
    "published on, first published at, first published, pub date, date, published, posted",
    "url": "url, link, story url, post url, article url, canonical url, permalink, medium url",
    "id": "post id, medium id, story id, article id, id",
    "author": "author, writer, author name, byline, username",
    "publication": "publication, publication name, pub, placement, collection, collection name, "
    "collection id",
    "in_publication": "in publication, is in publication",
    "usual_claps": "usual claps, typical claps, median claps, average claps, avg claps",
    "minutes": "minutes, reading time, read time, mins, min read, reading minutes, planned minutes",
    "images": "images, image count, number of images, num images",
    "topics": "topics, topic, tags, tag, primary topic, category",
    "type": "type, kind, post type, story type, content type",
    "is_reply": "is response, is reply",
    "reply_to": "in response to post id, in response to, in reply to",
}
# A count's name may have one of each around it, as "# of claps" and "claps received" do.
_BEFORE_A_COUNT = (
    "",
    "total",
    "number of",
    "of",
    "no of",
    "no",
    "num",
    "n",
    "lifetime",
    "all time",
)
_AFTER_A_COUNT = ("", "count", "received", "total", "so far", "to date")
# Other sites' words, which are read only where a table has none of Medium's.
_LAST_RESORTS = {"claps": ["recommends", "likes", "upvotes"], "fans": ["upvotes"]}
# German, French, Spanish, Portuguese, Italian, Dutch, Swedish, Polish, Turkish, Indonesian,
# Russian, Japanese, Chinese and Korean. Accents do not matter.
_TRANSLATIONS = {
    "title": "titel, überschrift, artikel, beitrag, geschichte, titre, histoire, título, artículo, "
    "historia, artigo, titolo, articolo, storia, verhaal, rubrik, tytuł, başlık, judul, "
    "заголовок, название, статья, タイトル, 記事, 标题, 標題, 제목",
    "subtitle": "untertitel, sous-titre, subtítulo, sottotitolo, ondertitel, подзаголовок",
    "text": "inhalt, texte, contenu, texto, contenido, conteúdo, testo, tekst, текст, 本文, 正文",
    "claps": "applaus, beifall, klatscher, applaudissements, aplausos, palmas, applausi, "
    "applåder, oklaski, alkış, alkışlar, tepuk tangan, хлопки, аплодисменты, "
    "拍手, 鼓掌, 掌声, 박수",
    "presentations": "präsentationen, impressionen, einblendungen, presentaciones, impresiones, "
    "apresentações, impressões, presentazioni, impressioni, presentaties, vertoningen, показы",
    "views": "aufrufe, ansichten, seitenaufrufe, vues, vistas, visitas, visualizaciones, "
    "visualizações, visualizzazioni, weergaven, visningar, wyświetlenia, görüntüleme, "
    "görüntülenme, tayangan, dilihat, просмотры, 閲覧数, ビュー, 浏览量, 瀏覽次數, 조회수",
    "reads": "gelesen, lesungen, lesevorgänge, lectures, lecturas, leituras, letture, gelezen, "
    "läsningar, przeczytania, okuma, okunma, dibaca, прочтения, дочитывания, 読了数, 阅读量, 읽음",
    "fans": "fãs, фанаты, ファン, 粉丝",
    "date": "veröffentlichungsdatum, veröffentlicht am, datum, veröffentlicht, "
    "date de publication, publié le, fecha de publicación, fecha, data de publicação, "
    "data di pubblicazione, data publikacji, publicatiedatum, data, publicado, publicado em, "
    "pubblicato, gepubliceerd, tarih, tanggal, дата публикации, дата, 公開日, 日付, 日期, 날짜",
    "url": "lien, enlace, ссылка",
    "author": "autor, auteur, autore, автор",
    "publication": "publikation, publicación, publicação, pubblicazione, publicatie",
    "minutes": "lesezeit, lesedauer, minuten, temps de lecture, tiempo de lectura, minutos, "
    "tempo de leitura, tempo di lettura, minuti, leestijd, время чтения",
    "topics": "thema, themen, kategorie, sujet, tema, temas, categoría, argomento, onderwerp",
    "type": "typ, tipo",
}


@lru_cache(maxsize=4096)
def simplify(name: str) -> str:
    """One spelling for "Reading time (min)", "reading_time" and "readingTime"."""
    return re.sub(r"\([^()]*\)|[\W_]", "", unicodedata.normalize("NFKD", name).casefold())


def _spellings(column: str) -> list[str]:
    names = _SYNONYMS[column].split(",")
    if column in COUNTS:
        forms = product(names, _BEFORE_A_COUNT, _AFTER_A_COUNT)
        names = [before + name + after for name, before, after in forms]
        # Alone, these head a column of links or ticks.
        names = [name for name in names if name.strip() not in ("view", "read", "fan", "voter")]
    names += _TRANSLATIONS.get(column, names[0]).split(",") + _LAST_RESORTS.get(column, [])
    return list(map(simplify, names))


_NAMES = {column: _spellings(column) for column in _SYNONYMS}
KNOWN_NAMES = frozenset(name for names in _NAMES.values() for name in names)


def names_for(column: str, header: Iterable[str]) -> list[str]:
    """The header's best name for a column; more than one only where that name is repeated."""
    spellings: dict[str, list[str]] = {}
    for name in header:
        spellings.setdefault(simplify(name), []).append(name)
    wanted = _NAMES.get(column, [simplify(column)])
    return next((spellings[name] for name in wanted if name in spellings), [])
