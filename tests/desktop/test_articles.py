import pytest


@pytest.fixture
def editor(sample):
    sample.go("Articles")
    return sample


def test_a_draft_is_previewed_kept_from_the_players_and_then_amended(editor):
    editor.click("Show players")
    editor.choose("Quarter", "Never")
    editor.click("Add your own article")
    editor.type("The article", "No dice for money.")
    editor.click("Put it in the draft")
    assert "IX.\nNo dice for money." in editor.reads()
    assert "No dice for money." not in editor.players_see
    editor.click("Put the change to the vote")
    editor.result(1)
    assert {"No dice for money.", "We give no quarter, whoever cries for it."} <= set(
        editor.players_see
    )

    editor.restart()
    editor.go("Articles")
    assert "signed 1 November 1717 · 2 amendments" in editor.reads()
    editor.choose("Edition", "Signed 1 November 1717")
    assert "No woman or boy shall ship with us." in editor.reads()
    assert "Whoever cries for quarter shall have it." in editor.reads()


def test_the_preview_follows_the_pot_the_preset_and_the_table(editor):
    assert "Captain 53" in editor.reads()
    editor.type("A pot to try", "6,150")
    editor.menu("Start from", "Phillips")
    # Sixty hands, and a share and a half over: 61½ shares.
    assert "Captain 150 · Master 125" in editor.reads()
    editor.choose("Shares", "Flat")
    assert "Captain 102" in editor.reads()
    editor.click("Discard the draft")
    assert not editor.can_click("Put the change to the vote")


def test_the_share_table_is_edited_with_the_pay_in_view(editor):
    editor.click("Edit shares")
    editor.type("Shares for Captain", 8, then="")
    assert "Captain: 192" in editor.reads(), "8 of 70 shares in 1,680"
    editor.click("Add to shares")
    editor.type("Office", "captain", then="Return", index=-1)
    assert "“captain” is listed twice." in editor.reads()
    editor.click("Remove the new line")
    editor.click("Put it in the draft")
    assert "Captain, 8 shares" in editor.reads()


def test_the_injury_scale_is_the_companys_own(editor):
    editor.choose("Injury pay", "The Company’s own")
    editor.type("Pieces for Limb", "1,000", then="Return")
    assert "Limb, 1,000 pieces; joint, 400 pieces." in editor.reads()
