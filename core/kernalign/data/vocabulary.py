"""What a column's name suggests, in English, Portuguese and their neighbours."""

import re
import unicodedata
from functools import lru_cache


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SURE_LABELS = _words(
    "class classe clase klasse classes label labels rotulo etiqueta target targets alvo gnd"
)
_LIKELY_LABELS = _words(
    "species especie especies espece diagnosis diagnostico outcome desfecho group grupo groupe gruppe "
    "category categoria classification classificacao cultivar variety variedade type tipo status response "
    "resposta result resultado survived churn y"
)
_CODES = _words(
    "id ids uid uuid code cod codigo geocode geocodigo geocod geoid fips cep zip zipcode postcode cpf "
    "cnpj ssn isbn matricula prontuario phone telefone identifier identificador rowid objectid fid"
)
_CODE_STEMS = re.compile(
    r"(geo)?cod(mun|uf|ibge|set|dist)\w*|(patient|sample|subject|user|customer|record|case)id"
)
_NUMBERED = _words(
    "sample amostra patient paciente subject sujeito case record registro row linha obs serial plot"
)
_NUMBER = _words("no nr num number numero n")
_MEASURES = _words("of mg kg ug ppm ppb count total pct percent mean rate taxa")
_COUNTERS = _NUMBERED | _words("index indice idx rownames unnamed ibge key")
_DATES = _words("date data dt fecha datum datetime timestamp time dob")
_NAMES = _words("name names nome nombre nom municipio munic city cidade country pais title titulo")
_RESULTS = re.compile(r"cluster|prediction|membership( cluster)? ?\d*|pertinencia ?\d*")
_GRID = _words("utm easting northing coord coords coordenada xcoord ycoord")
CALENDAR = {"year": (1800, 2200), "ano": (1800, 2200), "annee": (1800, 2200), "jahr": (1800, 2200)}
CALENDAR |= {"month": (1, 12), "mes": (1, 12), "day": (1, 31), "dia": (1, 31)}


@lru_cache(maxsize=2**17)
def words_of(name: str) -> tuple[str, ...]:
    """Lower-case words without accents: "CódigoIBGE" gives codigo and ibge."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return tuple(re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain).lower()))


@lru_cache(maxsize=2**17)
def label_rank(name: str) -> int:
    """2 for a name such as "class", 1 for one such as "species", else 0."""
    words = words_of(name)
    if words and all(word in _SURE_LABELS or word in ("name", "id", "variable") for word in words):
        return 2 if not _SURE_LABELS.isdisjoint(words) else 0
    return int(
        bool(words) and (words[-1] in _SURE_LABELS or (len(words) == 1 and words[0] in _LIKELY_LABELS))
    )


def names_a_code(name: str) -> bool:
    words = words_of(name)
    if not words or not _MEASURES.isdisjoint(words):
        return False
    coded = not _CODES.isdisjoint(words) or any(map(_CODE_STEMS.fullmatch, words))
    numbered = len(words) == 2 and words[0] in _NUMBERED and words[1] in _NUMBER
    return coded or numbered or (len(words) > 1 and words[0] == "cd")


def names_a_category(name: str) -> bool:
    """Whether letters among the column's digits are to be expected."""
    return label_rank(name) == 2 or names_a_code(name) or names_a_name(name)


def names_a_counter(name: str) -> bool:
    return all(word in _COUNTERS or word in _NUMBER or word == "0" for word in words_of(name))


def names_a_name(name: str) -> bool:
    words = words_of(name)
    return bool(words) and (words[-1] in _NAMES or words[0] in ("nome", "nm"))


def names_a_date(name: str) -> bool:
    return not _DATES.isdisjoint(words_of(name))


def names_a_result(name: str) -> bool:
    return bool(_RESULTS.fullmatch(" ".join(words_of(name))))


def coordinate_named(name: str) -> str | None:
    """One of "latitude", "longitude" and "grid", or None."""
    words = set(words_of(name))
    if words & {"latitude", "latitud"} or ("lat" in words and len(words) <= 2):
        return "latitude"
    if words & {"longitude", "longitud"} or (words & {"lon", "long", "lng"} and len(words) <= 2):
        return "longitude"
    return "grid" if words & _GRID else None
