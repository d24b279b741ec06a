"""What a request leaves behind."""

import gc
import weakref

from whitecell.chat.screen import Button, Screen
from whitecell.chat.uploads import with_or_without_files


async def test_a_sent_screens_controls_and_files_are_freed_without_the_garbage_collector():
    async def send(view, files):
        files[0].close()
        return weakref.ref(view), files[0].fp

    gc.disable()
    try:
        screen = Screen("Hello").buttons(Button("Go", "go")).file(b"content", "a.txt")
        view, buffer = await with_or_without_files(screen, send)
        assert view() is None and buffer.closed
    finally:
        gc.enable()
