"""Discord's size limits, written out apart from the product's own copy of them."""

ROW, BUTTON, STRING_SELECT, TEXT_INPUT, TEXT_DISPLAY, THUMBNAIL, GALLERY, LABEL = 1, 2, 3, 4, 10, 11, 12, 18
COMPONENTS_V2 = 1 << 15
AUTOCOMPLETE_CALLBACK, MODAL_CALLBACK = 8, 9
FILE_BYTES = 10 * 1024 * 1024


def violations(request):
    """The limits that a request breaks. It may be the stand-in's, or one of simcord's `env.http_requests`."""
    return [
        f"{request.method} {request.path}: {what} is {size}, over the limit of {limit}"
        for what, size, limit in _measure_request(request)
        if size > limit
    ]


def assert_within_limits(requests):
    broken = [violation for request in requests for violation in violations(request)]
    assert not broken, "\n".join(broken)


def walk(components):
    """Every component in a tree of them."""
    for component in components or []:
        yield component
        yield from walk(component.get("components"))
        yield from walk([component[key] for key in ("accessory", "component") if component.get(key)])


def _length(holder, key):
    value = holder.get(key)
    return len(value if isinstance(value, list) else "" if value is None else str(value))


def _lengths(what, holder, **limits):
    return [(f"{what} {key}", _length(holder, key), limit) for key, limit in limits.items()]


def _measure_request(request):
    """Yield (what, size, limit) for everything in the request that has a limit."""
    files = getattr(request, "files", [])
    yield "the number of files", len(files), 10
    for file in files:
        yield f"the size of {file.filename}", file.size, FILE_BYTES
    body, path = request.json, request.path
    if not body:
        return
    if path.endswith("/commands"):
        for command in body if isinstance(body, list) else [body]:
            yield from _measure_command(command)
            yield f"the text of /{command['name']}", _command_text(command), 8000
    elif path.endswith("/callback"):
        measure = {AUTOCOMPLETE_CALLBACK: _measure_choices, MODAL_CALLBACK: _measure_modal}
        yield from measure.get(body["type"], _measure_message)(body.get("data") or {})
    elif path.endswith("/threads"):
        yield from _lengths("thread", body, name=100)
    elif "/messages" in path or path.startswith("/webhooks/"):
        yield from _measure_message(body)


def _measure_message(message):
    yield from _lengths("message", message, content=2000, embeds=10, attachments=10, nonce=25)
    yield "the text of the embeds", sum(map(_embed_text, message.get("embeds") or [])), 6000
    for attachment in message.get("attachments") or []:
        yield from _lengths("attachment", attachment, description=1024)
    components = list(walk(message.get("components")))
    if (message.get("flags") or 0) & COMPONENTS_V2:
        yield from _lengths("Components V2", message, content=0, embeds=0)
        yield "the number of components", len(components), 40
        yield "the text of the components", sum(_length(part, "content") for part in components), 4000
        yield "the number of files that no component shows", _unshown_files(message, components), 0
    else:
        yield from _lengths("classic message", message, components=5)
    yield from _measure_components(components)


def _unshown_files(message, components):
    holders = [*components, *(item for part in components for item in part.get("items") or [])]
    shown = {holder[key]["url"] for holder in holders for key in ("media", "file") if key in holder}
    # An id of a few digits is a new upload; one that is kept from before may be shown by its URL.
    uploads = [file for file in message.get("attachments") or [] if len(str(file["id"])) < 3]
    return sum(f"attachment://{file.get('filename')}" not in shown for file in uploads)


def _embed_text(embed):
    holders = [embed, embed.get("footer") or {}, embed.get("author") or {}, *(embed.get("fields") or [])]
    keys = ("title", "description", "text", "name", "value")
    return sum(_length(holder, key) for holder in holders for key in keys)


def _measure_components(components):
    custom_ids = [part["custom_id"] for part in components if part.get("custom_id")]
    yield "the number of repeated custom_ids", len(custom_ids) - len(set(custom_ids)), 0
    for part in components:
        yield from _lengths("component", part, custom_id=100)
        if part["type"] == ROW:
            only_buttons = all(child["type"] == BUTTON for child in part["components"])
            yield from _lengths("row", part, components=5 if only_buttons else 1)
        elif part["type"] == BUTTON:
            yield from _lengths("button", part, label=80)
        elif part["type"] == STRING_SELECT:
            yield from _lengths("select", part, options=25, placeholder=150)
            for option in part["options"]:
                yield from _lengths("select option", option, label=100, value=100, description=100)
        elif part["type"] == TEXT_INPUT:
            yield from _lengths("text input", part, label=45, value=4000, placeholder=100)
            yield "text input max_length", part.get("max_length") or 0, 4000
        elif part["type"] == LABEL:
            yield from _lengths("label", part, label=45, description=100)
        elif part["type"] in (THUMBNAIL, GALLERY):
            yield from _lengths("gallery", part, items=10)
            for item in part.get("items") or [part]:
                yield from _lengths("picture", item, description=1024)


def _measure_modal(modal):
    yield from _lengths("modal", modal, title=45, components=5, custom_id=100)
    components = list(walk(modal.get("components")))
    yield "the text of the modal", sum(_length(part, "content") for part in components), 4000
    yield from _measure_components(components)


def _measure_choices(holder):
    yield "the number of choices", _length(holder, "choices"), 25
    for choice in holder.get("choices") or []:
        yield from _lengths("choice", choice, name=100, value=100)


def _measure_command(command):
    yield from _lengths(
        f"command or option {command['name']}:", command, name=32, description=100, options=25
    )
    yield from _measure_choices(command)
    for option in command.get("options") or []:
        yield from _measure_command(option)


def _command_text(command):
    parts = [*(command.get("options") or []), *(command.get("choices") or [])]
    own = sum(_length(command, key) for key in ("name", "description", "value"))
    return own + sum(map(_command_text, parts))
