"""Turns the libraries' complaints about a user's file into its cause, in both languages."""

import re
import tomllib

import msgspec

from tablebox.errors import Invalid

# What a line that TOML refuses may hold, and what to do about it.
SLIPS = {
    r"[\xa0\u2007\u202f]": (
        "it has a no-break space: type its spaces again",
        "в ней неразрывный пробел, наберите пробелы заново",
    ),
    r"[“”„«»‘’]": (
        'it has typographic quotes: use plain ones, "like this"',
        "в ней типографские кавычки, нужны прямые",
    ),
    r"^\s*[^\x00-\x7f]\S*\s*=": (
        "put quotes round a name that is not in Latin letters",
        "имя русскими буквами пишется в кавычках",
    ),
}
# msgspec's words, in the order in which they are replaced.
IN_RUSSIAN = {
    r"^unknown key": "неизвестный ключ",
    r"^missing key": "нет ключа",
    r"^Expected `(?:int|str|array)` of length (\d+).*": r"нужно значений: \1",
    r"^Expected .* of length (?:>=|at least) (\d+).*": r"длина не меньше \1",
    r"^Expected .* of length <= (\d+).*": r"длина не больше \1",
    r"^Expected `int` >=": "нужно число не меньше",
    r"^Expected `int` <=": "нужно число не больше",
    r"^Expected `int \| str.*": "нужно целое число или слово в кавычках",
    r"^Expected `int.*": "нужно целое число",
    r"^Expected `str.*": "нужно слово в кавычках",
    r"^Expected `bool.*": "нужно true или false",
    r"^Expected `array.*": "нужен список в квадратных скобках",
    r"^Expected `object.*": "нужен раздел, а не одно значение",
    r" is not one of": " не подходит, можно:",
    r"^[A-Z].*": "недопустимое значение",
    "`": "",
}


def file_cause(error: Exception) -> Invalid:
    match error:
        case Invalid():
            return error
        case FileNotFoundError():
            return Invalid(str(error.strerror), "нет такого файла")
        case OSError():
            return Invalid(str(error.strerror), "файл не открывается, проверьте права на чтение")
        case UnicodeDecodeError():
            return Invalid("not UTF-8 text; save it as UTF-8", "сохраните файл в кодировке UTF-8")
        case RecursionError():
            return Invalid("nested too deeply", "слишком много вложенных скобок")
    return Invalid(str(error), "недопустимое значение")


def syntax_cause(error: tomllib.TOMLDecodeError, text: str) -> Invalid:
    lines, place = text.rstrip().split("\n"), re.search(r"at line (\d+)", str(error))
    number = min(int(place[1]), len(lines)) if place else len(lines)
    en, ru = f"not valid TOML: {error}", f"ошибка в строке {number}"
    if str(error).startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return Invalid(en, f"{ru}: этот ключ или раздел уже задан")
    for slip, advice in SLIPS.items():
        if re.search(slip, lines[number - 1].partition("#")[0]):
            return Invalid(f"{en}; {advice[0]}", f"{ru}: {advice[1]}")
    return Invalid(en, f"{ru}: проверьте знак равенства, кавычки и скобки")


def value_cause(error: msgspec.ValidationError, shape: type) -> Invalid:
    # The last such words are msgspec's. Any before them are quoted from the file.
    parts = re.fullmatch(r"(.*) - at (?:`key` in )?`\$\.([^`]*)`", str(error), re.DOTALL)
    cause, key = parts.groups() if parts else (str(error), "")
    if isinstance(own := error.__cause__, Invalid):
        return own.at(key) if key else own
    cause = cause.replace("Object contains unknown field", "unknown key")
    cause = cause.replace("Object missing required field", "missing key")
    if cause.startswith("Invalid enum value") and (choices := _choices(shape, key)):
        cause = f"{cause.removeprefix('Invalid enum value ')} is not one of {choices}"
    ru = cause
    for words, translation in IN_RUSSIAN.items():
        ru = re.sub(words, translation, ru)
    return Invalid(cause, ru).at(key) if key else Invalid(cause, ru)


def _choices(shape: type, key: str) -> str:
    """The values that a key such as "die.rotate" may have, if they are a plain list."""
    from msgspec import inspect

    kind = inspect.type_info(shape)
    for name in key.partition("[")[0].split("."):
        kind = {field.encode_name: field.type for field in getattr(kind, "fields", ())}[name]
    kind = getattr(kind, "item_type", getattr(kind, "key_type", kind))
    values = kind.cls if isinstance(kind, inspect.EnumType) else getattr(kind, "values", ())
    return ", ".join(map(str, values))
