"""A draft that is begun during the enemy's impulse, through discord.py."""


async def test_a_draft_set_to_go_is_played_when_the_formations_card_comes(club):
    await club.start(game="waw85", scenario="tutorial")
    await club.play(until=lambda match: match._umpire.position.state.active)
    (mover,) = (await club.match()).waiting()
    seat = next(seat for seat in (await club.match()).seats if seat != mover)
    person = await club.holder(seat)
    draft = await person.press(await person.slash("hand", where="dm"), "Draft")
    assert "This supposes that your turn came now" in draft.text
    draft = await person.fill(await person.press(draft, "Type"), "end")
    await person.press(draft, "Send when my turn comes")
    other = await club.holder(mover)
    while not any("your draft was sent" in dm.text for dm in person.dms):
        assert (await club.match()).waiting() == (mover,)
        await other.order("end")
