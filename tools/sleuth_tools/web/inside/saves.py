"""Looks into a console's saves from outside, with the firmware's own reader."""

from typing import TYPE_CHECKING, cast

from sleuth.saves.journal import Journal
from sleuth.saves.settings import Settings
from sleuth.saves.store import Store
from sleuth_tools.sim.flash import BLANK, SIZE, Nvm

if TYPE_CHECKING:
    from nvm import ByteArray

USUAL_SOUND = Settings().sound


def store_of(nvm: Nvm) -> Store:
    return Store(Journal(cast("ByteArray", nvm)))


def is_readable(save: bytes) -> bool:
    """A later version's saves count: the console itself tells of those, and leaves them alone."""
    save = bytes(save)
    journal = Journal(bytearray(save))
    return len(save) == SIZE and (save == BLANK or journal.newer or bool(journal.values))


def sound_in(nvm: Nvm) -> int:
    return store_of(nvm).settings.sound


def set_sound(store: Store, sound: int) -> None:
    if store.settings.sound != sound:
        store.settings.sound = sound
        store.save_settings()
        if store.journal.behind:
            store.journal.tidy()
