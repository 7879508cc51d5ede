"""`gothi admin recover`."""

from tests.admin.kept import NJAL, NJALS_TOKEN, restore_kept
from tests.harness.table import refused


async def test_the_operators_link_recovers_an_account_of_an_old_backup(stack, admin):
    await restore_kept(stack.bus)
    await stack.start("gateway", "althing")
    bus, old = {"nats_url": stack.nats.url}, stack.client(NJALS_TOKEN)
    printed = await admin("recover", "groa", public_url="https://gothi.test/", **bus)
    assert printed.stdout.startswith("https://gothi.test/account/recovery#")
    assert f"Give it to {NJAL} alone" in printed.stderr
    await old.account.details()

    await stack.client().account.recover(printed.stdout, "a new secret")
    await stack.client().sign_in(NJAL, "a new secret")
    with refused(401, "bad_token"):
        await old.account.details()
    for name in ("Nobody", "", "\udcff.>"):
        unknown = await admin("recover", name, **bus)
        assert (unknown.returncode, unknown.stdout) == (1, "")
        assert "No player has that name" in unknown.stderr
