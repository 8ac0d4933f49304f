"""Reading an OpenAPI description, and comparing two."""

from math import inf

LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
REMARKS = ("title", "description", "default", "examples")


def operations(api):
    """By method and path, with every reference written out."""

    def whole(part):
        if isinstance(part, list):
            return list(map(whole, part))
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            *_, section, name = part["$ref"].split("/")
            return whole(api["components"][section][name])
        return {key: whole(value) for key, value in part.items()}

    return {
        f"{method.upper()} {path}": whole(operation)
        for path, methods in api["paths"].items()
        for method, operation in methods.items()
    }


def narrowings(old, new, where=""):
    """Each way in which the new schema may refuse what the old one took."""
    old, new = ({} if schema is True else schema for schema in (old, new))
    if old is False or new is False:
        if old is not False:
            yield f"{where} is refused"
    elif "anyOf" in old:
        for branch in old["anyOf"]:
            yield from narrowings(branch, new, where)
    elif "anyOf" in new:
        yield from min((list(narrowings(old, each, where)) for each in new["anyOf"]), key=len)
    else:
        for key, now in new.items():
            if key == "properties":
                for name in now.keys() & old.get(key, {}).keys():
                    yield from narrowings(old[key][name], now[name], f"{where}.{name}")
            elif key in ("items", "additionalProperties"):
                yield from narrowings(old.get(key, True), now, f"{where}.*")
            elif not _as_wide(key, old.get(key), now):
                yield f"{where}: {key} was {old.get(key)}, and is {now}"


def _as_wide(key, was, now):
    if key in LOWER:
        return now <= (-inf if was is None else was)
    if key in UPPER:
        return now >= (inf if was is None else was)
    if key == "required":
        return set(now) <= set(was or ())
    if key == "enum":
        return was is not None and set(was) <= set(now)
    return key in REMARKS or was == now
