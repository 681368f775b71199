import pytest

from thaibingo.cli import main
from thaibingo.voices.library import Library


class VoicesCommand:
    def __init__(self, data_dir, capsys):
        self.data_dir, self.capsys = data_dir, capsys
        self.library = Library(data_dir)

    def __call__(self, *arguments):
        main(["voices", *map(str, arguments), "--data-dir", str(self.data_dir)])
        return self.capsys.readouterr()

    def failure(self, *arguments):
        with pytest.raises(SystemExit) as stop:
            self(*arguments)
        assert "\n" not in stop.value.code
        return stop.value.code

    def packs(self):
        return self.library.survey()[0]

    def clips(self, pack_id):
        names = self.packs()[pack_id].clips
        return {phrase: self.library.read(pack_id, name) for phrase, name in names.items()}


@pytest.fixture
def voices(tmp_path, capsys):
    return VoicesCommand(tmp_path / "data", capsys)
