from tests.harness.processes import complaint


async def test_the_operator_makes_the_first_moderator_and_can_dismiss_him(stack, admin):
    await stack.start("gateway", "althing", "ledger")
    thora = await stack.player("Þóra")
    for _ in range(2):
        made = await admin("moderator", " þora", nats_url=stack.nats.url)
        assert made.stdout.startswith("'Þóra' (") and "is a moderator" in made.stdout
    assert len((await thora.desk.acts()).items) == 1

    await admin("moderator", "Þóra", "--dismiss", nats_url=stack.nats.url)
    assert not (await thora.me()).moderator
    missing = await admin("moderator", "Nobody\udc80", nats_url=stack.nats.url)
    assert "No player has that name" in complaint(missing)
