from gothi_events.ledger import DEVELOPERS
from tests.harness.coins import faults, fund


async def test_the_operator_pays_once_for_each_id_and_everyone_reads_why(stack, admin):
    await stack.start("gateway", "althing", "ledger")
    ari = await stack.player("Ari")
    await fund(stack, DEVELOPERS, 7)

    async def pay(name="ari", amount="2.50", purpose="The Icelandic rules", id="work-1"):
        done = await admin("pay", name, amount, "--purpose", purpose, "--id", id, data=stack.folder)
        return done.returncode, done.stdout or done.stderr

    paid = f"2.5 GTH to 'Ari' ({(await ari.me()).id})"
    assert await pay() == (0, f"Paid {paid}. The fund has 4.5 GTH.\n")
    status, said = await pay(amount="2.5")
    assert status == 0 and said.startswith(f"Paid before: {paid}") and "has 4.5 GTH" in said
    for change, cause in [
        ({"amount": "1", "id": "work-1"}, "--id 'work-1' is that of another payment"),
        ({"amount": "4.500001"}, "The fund can pay at most 4.5 GTH"),
        ({"amount": "0"}, "more than 0"),
        ({"amount": "1,5"}, "AMOUNT must be a number"),
        ({"amount": "nan"}, "AMOUNT must be a number"),
        ({"name": "Nobody\udcff"}, "No player"),
        ({"purpose": " "}, "--purpose must be"),
        ({"purpose": "\x1b[2J"}, "--purpose must be"),
        ({"purpose": "x" * 201}, "GOTHI_MAX_TRANSFER_NOTE_CHARS"),
        ({"id": "\udcff"}, "--id must be"),
    ]:
        status, said = await pay(**{"id": "work-2"} | change)
        assert status == 1 and cause in said and said.count("\n") == 1, said

    public = (await stack.client().coins.fund()).items[0]
    assert (public.explanation, public.note) == ("Paid to Ari", "The Icelandic rules")
    assert (public.amount, (await ari.coins.wallet()).vested) == (-2.5, 2.5)
    assert await faults(stack) == []
