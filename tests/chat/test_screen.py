import gc
import weakref

from whitecell.chat.screen import Screen


def test_a_sent_file_is_freed_without_a_garbage_collection():
    (file,) = Screen().file(b"picture", "board.png").files()
    kept = weakref.ref(file.fp)
    gc.disable()
    try:
        file.close()
        del file
        assert kept() is None
    finally:
        gc.enable()
