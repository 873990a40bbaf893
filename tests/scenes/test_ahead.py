from tests.driver import Driver


def advance(game, frames, steering):
    for _ in range(frames):
        game.app.ahead.advance(steering)


def test_files_are_read_ahead_but_never_while_the_player_is_steering(monkeypatch):
    game, read = Driver("title"), []
    monkeypatch.setattr(game.ctx.session.library, "acts", lambda: read.append("acts"))
    advance(game, 2000, steering=True)
    assert not read and not game.app.ahead.done
    advance(game, 2000, steering=False)
    assert read == ["acts"] and game.app.ahead.done


def test_a_mistake_in_a_file_is_left_for_whoever_needs_it(tmp_path):
    game, nameless = Driver("title"), tmp_path / "nameless.txt"
    nameless.write_text("region: orchard\n")
    game.ctx.session.library.use_stage_file("nameless", nameless)
    advance(game, 2000, steering=False)
    assert game.app.ahead.done
