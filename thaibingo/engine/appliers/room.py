"""The room's settings, its host, its chat and its timers."""

from thaibingo.engine import effects as fx
from thaibingo.engine.appliers.registry import applies
from thaibingo.engine.state import GameState
from thaibingo.shared.constants import (
    CHAT_KEPT,
)
from thaibingo.shared.text import appearance
from thaibingo.shared.types import Phase


@applies
def _change_phase(state: GameState, effect: fx.PhaseChanged) -> None:
    state.phase = effect.phase


@applies
def _change_settings(state: GameState, effect: fx.SettingsChanged) -> None:
    state.settings = effect.settings


@applies
def _change_lock(state: GameState, effect: fx.LockChanged) -> None:
    state.locked = effect.locked


@applies
def _change_voice(state: GameState, effect: fx.VoiceChanged) -> None:
    state.voice = effect.pack


@applies
def _list_pupils(state: GameState, effect: fx.PupilsListed) -> None:
    state.pupils, state.pupil_aliases = effect.names, effect.aliases
    state.pupil_looks = dict(zip(effect.names, effect.looks, strict=False))


@applies
def _choose_easier(state: GameState, effect: fx.EasierChosen) -> None:
    state.had_easier |= bool(state.easier) and state.phase is not Phase.LOBBY
    state.easier = {appearance(name): name for name in effect.names}
    state.easier_chooser_id = effect.chooser_id


@applies
def _close(state: GameState, effect: fx.RoomClosed) -> None:
    state.closed = True


@applies
def _change_host(state: GameState, effect: fx.HostChanged) -> None:
    state.host_id = effect.host_id
    if not effect.on_loan:
        state.owner_id = effect.host_id


@applies
def _change_key(state: GameState, effect: fx.KeyChanged) -> None:
    state.screen_key, state.on_screen = effect.key, False


@applies
def _change_screen(state: GameState, effect: fx.ScreenChanged) -> None:
    state.on_screen = effect.showing


@applies
def _say(state: GameState, effect: fx.Said) -> None:
    state.chat = [*state.chat, effect.message][-CHAT_KEPT:]
    state.seats[effect.message.player_id].chatted_at = effect.at


@applies
def _change_pause(state: GameState, effect: fx.PauseChanged) -> None:
    state.paused = effect.paused


@applies
def _restart_clock(state: GameState, effect: fx.ClockRestarted) -> None:
    state.clock = effect.at


@applies
def _hold_clock(state: GameState, effect: fx.ClockHeld) -> None:
    state.held_until = effect.until


@applies
def _set_timer(state: GameState, effect: fx.TimerSet) -> None:
    state.timers[effect.kind] = effect.timer
    state.timers_set = effect.timer.id


@applies
def _clear_timer(state: GameState, effect: fx.TimerCleared) -> None:
    del state.timers[effect.kind]
