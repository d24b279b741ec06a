"""A game as one JSON file, written and read a part at a time. docs/records.md describes the format."""

from whitecell.engine.exports.format import EXPORT_FORMAT, MOST_BYTES, MOST_JSON_BYTES, Export, suffix
from whitecell.engine.exports.reader import FullExport, read_export
from whitecell.engine.exports.writer import ExportWriter, write_export

__all__ = [
    "EXPORT_FORMAT",
    "MOST_BYTES",
    "MOST_JSON_BYTES",
    "Export",
    "ExportWriter",
    "FullExport",
    "read_export",
    "suffix",
    "write_export",
]
