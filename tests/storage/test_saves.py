"""Old saves open; damaged ones are named and left alone; a failing disk loses nothing."""

import errno
import json
import os
import shutil
import threading

import pytest

from game.engine.state import Setup
from game.expansion.town.gear import Town
from game.storage import autosave, shelf
from game.storage.autosave import previous_of
from game.storage.files import BadFile
from game.storage.folders import DATA
from game.storage.saves import FORMAT, MAX_BYTES, load_save
from game.storage.session import Session
from tests.storage.test_autosave import stored
from tests.table import miskatonic
from tools.fuzz_saves import try_damage
from tools.kill_saves import seconds_lost

SAMPLES = DATA / "saves" / "samples"


def begun(seed=1, decisions=3):
    session = Session.begin(miskatonic(), Setup(seed))
    for _ in range(decisions):
        step(session)
    return session


def step(session):
    session.decide(session.game.legal_actions()[0])
    session.autosave.wait()


@pytest.mark.parametrize(
    ("name", "asks", "ending"),
    [
        ("format-1-draft", "draft", ""),
        ("format-1-relic-prompt", "arrange", ""),
        ("format-1-undone", "take_action", ""),
        ("format-1-won", None, "sealed"),
    ],
)
def test_each_sample_opens_whole_and_plays_on_without_being_written(name, asks, ending):
    path = SAMPLES / f"{name}.json"
    content, session = path.read_bytes(), Session.resume(path)
    assert (session.game.question and session.game.question.tag, session.game.outcome) == (asks, ending)
    assert session.history.state_after(session.history.played) == session.game.state
    while not session.game.outcome:
        session.decide(session.game.legal_actions()[0])
    stored(session)
    assert path.read_bytes() == content


def test_the_samples_are_never_listed(home):
    shutil.copytree(SAMPLES, home / "saves" / "samples")
    assert shelf.list_saves() == []


def edited(change):
    def edit(data):
        document = json.loads(data)
        change(document)
        return json.dumps(document).encode()

    return edit


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[:2000], "cut short"),
        (lambda data: b"[1, 2]", "not a saved game"),
        (lambda data: b"[" * 200_000, "nested too deeply"),
        (lambda data: data + b" " * MAX_BYTES, "limit of 16 MB"),
        (lambda data: b"[" + b"[]," * 2_000_000 + b"1]", "limit of 1,000,000"),
        (edited(lambda d: d.update(format=FORMAT + 1)), "newer release"),
        (edited(lambda d: d.pop("history")), "lacks its 'history'"),
        (edited(lambda d: d["state"].update(awake=2.9)), "expected int, found 2.9 at state.awake"),
        (edited(lambda d: d["state"].update(sealed=["false"] * 4)), "expected bool"),
        (edited(lambda d: d["state"]["team"][0].update(role="wizard")), "unknown investigator 'wizard'"),
        (edited(lambda d: d["state"]["deck"].append("os.system")), "unknown card 'os.system'"),
        (edited(lambda d: d["state"]["stack"][0].update(step="os.system")), "unknown step 'os.system'"),
        (edited(lambda d: d["state"].update(cultist_supply=26)), r"there are \d+ cultists, not 26"),
        (edited(lambda d: d["state"]["discards"].append(0)), "12 of the card 'Arkham clue'"),
        (edited(lambda d: d["state"]["relic_pile"].pop()), "there are 0 of the card"),
        (edited(lambda d: d["state"]["stack"][0].update(seat=9)), "damaged or edited"),
        (edited(lambda d: d["history"].pop()), "damaged or edited"),
    ],
)
def test_a_damaged_save_is_named_with_its_cause_and_left_untouched(damage, cause):
    good, path = stored(begun(1)), stored(begun(2))
    previous_of(path).unlink()
    path.write_bytes(content := damage(path.read_bytes()))
    with pytest.raises(BadFile, match=f"{path.name}.*{cause}"):
        load_save(path)
    (offered, _), [problem] = shelf.game_to_continue()
    assert offered == good
    assert path.name in problem
    assert path.read_bytes() == content


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_saved_again_is_the_same_game(encoding):
    session = begun()
    path = stored(session)
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), encoding=encoding, newline="\r\n")
    assert load_save(path).state == session.game.state


def test_a_save_from_before_a_relic_and_an_item_were_added_opens():
    session = Session.begin(miskatonic(), Setup(1, modules=("town",)))
    state = session.game.state
    state.relic_pile.pop()
    Town.of(state).deck("spell").cards.pop()
    Town.of(state).deck("spell").unseen -= 1
    assert load_save(stored(session)).state == state


def test_continue_offers_the_autosave_before_a_damaged_one():
    session = begun()
    before = session.game.state.copy()
    step(session)
    session.autosave.path.write_bytes(b"\0" * 100)
    (path, save), _ = shelf.game_to_continue()
    assert save.state == before
    assert stored(Session.resume(path)) != session.autosave.path


def test_a_save_opens_after_its_map_has_gone(tmx):
    tmx.draw_road(tmx.position("Cafe"), tmx.position("Historic Inn"))
    path = stored(Session.begin(tmx.load(), Setup(1)))
    shutil.rmtree(tmx.path.parent)
    assert len(load_save(path).game_map.board.roads) == 30


def test_a_save_on_a_shipped_map_holds_no_path_of_this_machine():
    assert DATA.as_posix().encode() not in stored(begun()).read_bytes()


@pytest.mark.parametrize("name", ["../x", "CON", "%s", "{0}", "存档一", "a/b\\c:*?", '"<b>"', "\ud800"])
def test_a_name_is_only_ever_text(home, name):
    begun().save_as(name)
    autosave.finish_writing()
    [path] = [path for path, _ in shelf.list_saves() if load_save(path).label.name == name]
    shelf.rename(path, name * 2)
    assert load_save(path).label.name == name * 2
    assert {path.parent for path in home.rglob("*") if path.is_file()} == {home / "saves"}


def test_playing_on_from_a_named_save_leaves_it_as_it_is():
    begun().save_as("Before the Park")
    autosave.finish_writing()
    [path] = [path for path, _ in shelf.list_saves() if load_save(path).label.name]
    content = path.read_bytes()
    step(Session.resume(path))
    assert path.read_bytes() == content


def test_a_full_disk_keeps_the_old_save_whole_and_the_game_goes_on(monkeypatch, home):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    session = begun()
    before = session.game.state.copy()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        step(session)
    assert session.autosave.trouble == "the disk is full"
    assert load_save(session.autosave.path).state == before
    assert not list(home.rglob("*.tmp"))
    step(session)
    assert (session.autosave.trouble, load_save(session.autosave.path).state) == ("", session.game.state)


def test_quick_writes_merge_and_happen_off_the_callers_thread(monkeypatch):
    session, gate, writers = begun(), threading.Event(), []
    real = autosave.write_atomically

    def slow(path, data):
        gate.wait()
        writers.extend([threading.current_thread()] * (path == session.autosave.path))
        real(path, data)

    monkeypatch.setattr(autosave, "write_atomically", slow)
    for _ in range(6):
        session.decide(session.game.legal_actions()[0])
    gate.set()
    session.autosave.wait()
    assert 1 <= len(writers) <= 2
    assert threading.current_thread() not in writers
    assert load_save(session.autosave.path).state == session.game.state


def test_two_copies_that_continue_one_game_each_keep_their_own():
    path = stored(begun(decisions=0))
    one, other = Session.resume(path), Session.resume(path)
    for _ in range(2):
        step(one)
        other.decide(other.game.legal_actions()[1])
        other.autosave.wait()
    assert one.game.state != other.game.state
    assert [load_save(copy.autosave.path).state for copy in (one, other)] == [
        one.game.state,
        other.game.state,
    ]


@pytest.mark.parametrize("seed", range(3))
def test_a_kill_leaves_saves_that_load(home, seed):
    seconds_lost(home, seed)
    assert shelf.list_saves()
    assert shelf.game_to_continue()[1] == []


def test_random_damage_is_refused_or_harmless(tmp_path):
    assert {try_damage(tmp_path, seed) for seed in range(250)} == {"refused", "played"}


def test_deleting_a_damaged_autosave_keeps_the_good_one_before_it():
    session = begun()
    before = session.game.state.copy()
    step(session)
    session.autosave.path.write_bytes(b"{")
    shelf.delete(session.autosave.path)
    assert load_save(session.autosave.path).state == before
    shelf.delete(session.autosave.path)
    assert not list(session.autosave.path.parent.iterdir())
