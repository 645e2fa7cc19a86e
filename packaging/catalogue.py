"""Compiles the Russian translations into the catalogue that gettext reads."""

from pathlib import Path
from tempfile import NamedTemporaryFile

from babel.messages import Catalog, mofile, pofile

RUSSIAN = Path(__file__).resolve().parent.parent / "resources" / "translations" / "ru"


def compile_catalogue() -> None:
    catalogue = Catalog(locale="ru", fuzzy=False)
    for source in sorted(RUSSIAN.glob("*.po")):
        with source.open("rb") as file:
            for message in pofile.read_po(file):
                if message.id:
                    catalogue[message.id] = message
    target = RUSSIAN / "LC_MESSAGES" / "takt.mo"
    target.parent.mkdir(exist_ok=True)
    with NamedTemporaryFile(dir=target.parent, suffix=".mo", delete=False) as compiled:
        mofile.write_mo(compiled, catalogue)
    Path(compiled.name).chmod(0o644)
    Path(compiled.name).replace(target)


if __name__ == "__main__":
    compile_catalogue()
