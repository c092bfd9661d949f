"""The bundled data, the rule about links, and writing so that a failed run leaves the last good files whole."""

from cardwright.files.links import OutsideLink, follow_links
from cardwright.files.paths import bundled, relative_name, typed
from cardwright.files.writing import Changes, all_or_nothing, atomic_file, atomic_files, write_text

__all__ = [
    "Changes",
    "OutsideLink",
    "all_or_nothing",
    "atomic_file",
    "atomic_files",
    "bundled",
    "follow_links",
    "relative_name",
    "typed",
    "write_text",
]
