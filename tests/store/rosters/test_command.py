import json
import os
import subprocess
import sys

import pytest

from tests import ROOT
from tests.store.rosters.small_roster import ROWS, text, workbook
from tracker.cli import main


@pytest.fixture
def run(tmp_path, capsysbinary):
    def run(data, *more):
        (tmp_path / "Моя Банда.CSV").write_bytes(data)
        code = main(["--read-roster", str(tmp_path / "Моя Банда.CSV"), *more])
        return code, *(stream.decode() for stream in capsysbinary.readouterr())

    return run


def test_the_same_roster_prints_the_same_in_any_form_and_language(run):
    code, printed, said = run(text().encode(), "--lang", "en")
    assert (code, said) == (0, "")
    assert [(one["name"], one["count"]) for one in json.loads(printed)][::2] == [("Мэри Лу", 1), ("Конокрад", 3)]
    assert run(workbook(ROWS), "--lang", "ru") == run(text(separator=";").encode("cp1251")) == (0, printed, "")


def test_a_refusal_quotes_the_file_in_the_system_language_and_prints_nobody(run, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru_RU")
    code, printed, said = run("Имя;СКОРОСТЬ\nА;9\nБ;Ёж".encode("cp1251"))
    assert (code, printed) == (1, "")
    assert said.endswith("Моя Банда.CSV: строка 3, столбец «СКОРОСТЬ»: «Ёж» — не целое число\n")


def test_a_missing_file_and_a_folder_are_refused(tmp_path, capsys):
    assert [main(["--read-roster", str(path), "--lang", "en"]) for path in (tmp_path / "no.csv", tmp_path)] == [1, 1]
    said = capsys.readouterr().err
    assert "no such file" in said and "cannot be read" in said


def test_a_program_without_streams_still_gives_its_exit_code(run, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (run(text().encode())[0], run(b"")[0]) == (0, 1)


def test_it_prints_utf8_to_any_console_without_loading_qt(tmp_path):
    (tmp_path / "r.csv").write_bytes(text().encode())
    script = "import sys; from tracker.cli import main; main(); assert not {'PySide6', 'openpyxl'} & set(sys.modules)"
    command = [sys.executable, "-c", script, "--read-roster", tmp_path / "r.csv"]
    done = subprocess.run(command, capture_output=True, cwd=ROOT, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, json.loads(done.stdout.decode())[1]["name"]) == (0, "Рыжий Ёрш")
