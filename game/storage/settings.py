"""The player's settings, kept in a TOML file."""

from pathlib import Path
from typing import Any

import tomli_w
from attrs import Attribute, Factory, asdict, define, field

from game.storage.codec import decode
from game.storage.files import BadFile, read_toml, write_atomically
from game.storage.folders import home
from game.text.language import LANGUAGES, _, language_code

TEXT_SCALES = {"normal": 1.0, "large": 1.15, "largest": 1.3}
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": float("inf")}
RELIC_PAUSES = ("never", "danger", "always")
VOLUMES = range(11)

CHOICES: dict[str, Any] = {
    "text_size": TEXT_SCALES,
    "speed": SPEEDS,
    "language": ("", *LANGUAGES),  # With none, the system's.
    "relic_pause": RELIC_PAUSES,
    "music_volume": VOLUMES,
    "effects_volume": VOLUMES,
}


def _among_choices(settings: object, setting: "Attribute[Any]", value: object) -> None:
    if value not in CHOICES[setting.name]:
        raise BadFile(
            _("{name} is {value!r}, not one of {choices}").format(
                name=setting.name, value=value, choices=", ".join(map(str, CHOICES[setting.name]))
            )
        )


@define
class Settings:
    full_screen: bool = False
    text_size: str = field(default="normal", validator=_among_choices)
    speed: str = field(default="normal", validator=_among_choices)
    reduced_motion: bool = False
    music_volume: int = field(default=6, validator=_among_choices)
    effects_volume: int = field(default=8, validator=_among_choices)
    relic_pause: str = field(default="danger", validator=_among_choices)
    language: str = field(default="", converter=language_code, validator=_among_choices)
    tips: bool = True
    seen: list[str] = Factory(list)  # The tips, lessons and offers that the player has had.


def settings_path() -> Path:
    return home() / "settings.toml"


def _read(path: Path) -> Settings:
    tidy = {
        key: value.strip().lower() if isinstance(value, str) else value
        for key, value in read_toml(path).items()
    }
    return decode(tidy, Settings, "settings")


def load_settings() -> tuple[Settings, str]:
    """The settings, and what was wrong with the file if it had to be set aside."""
    path = settings_path()
    if not path.is_file():
        return Settings(), ""
    try:
        return _read(path), ""
    except BadFile as error:
        aside = path.with_name(f"{path.name}.damaged-{int(path.stat().st_mtime)}")
        try:
            path.replace(aside)
        except OSError:
            aside = path
        return Settings(), f"{aside.name}: {error}"


def store_settings(settings: Settings) -> None:
    write_atomically(settings_path(), tomli_w.dumps(asdict(settings)).encode())
