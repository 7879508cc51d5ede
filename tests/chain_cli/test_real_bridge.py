"""The commands beside the real server and bridge."""

from asyncio import to_thread

from gothi_events import LEDGER, GameCounted
from gothi_events.chain.events import ExitHonored
from gothi_events.setting_types import DAY
from tests.chain_cli.scene import says
from tests.harness.chain import WINDOW
from tests.harness.databases import only_on
from tests.harness.table import Table

pytestmark = only_on("sqlite")


async def win(scene, net, stack):
    """Aud has 5 and Egil 2, and checkpoint 1 is pending with them. Returns Aud's client."""
    await net.serve(stack)
    table = await Table.queued(stack)
    await scene.aud.wallet.link(table["Aud"])
    await scene.egil.wallet.link(table["Egil"])
    await table.make_peace(Aud=5, Egil=2)
    await stack.event(table.game, GameCounted, LEDGER)
    await net.until(lambda it: it.pending)
    await net.seen(stack)
    return table["Aud"]


async def download(stack, holder):
    holder.file.write_bytes((await stack.http().get(f"/chain/proofs/{holder.address}")).content)


async def test_the_operator_vanishes(scene, net, stack):
    aud, egil, custody = scene.aud, scene.egil, scene.custody
    client = await win(scene, net, stack)
    await download(stack, egil)
    await client.chain.withdraw(1)
    await download(stack, aud)
    says(await to_thread(aud.verify, "--server", stack.url), 0, "a withdrawal of 1 GTH waits")
    await scene.aud.wallet.sign_for(client, "0.5")
    await client.coins.send((await (await stack.player()).me()).id, "0.5")
    await net.next_checkpoint(stack)
    for it in (aud, custody):
        await download(stack, it)
    says(aud.verify(), 0, "pending: a balance of 3.5 GTH, a withdrawal of 1 GTH, 0.5 GTH spent")
    says(egil.verify(), 1, "no proof of the pending checkpoint, 2")
    says(await to_thread(egil.verify, "--server", stack.url), 0, "Saved the proofs")
    await stack.stop()

    down = await to_thread(egil.verify, "--server", stack.url)
    assert "All is well" in down.stdout and "The server does not answer" in down.stderr
    net.wait(WINDOW)
    says(aud.exit(), 0, "Made checkpoint 2 final.", "Claimed 1 GTH", "Requested the exit.")
    assert "transaction" not in says(custody.exit(), 0, "paid only after a freeze")
    net.wait(30 * DAY)
    assert scene.all_escape() == [4.5, 2, 1.5]


async def test_an_exit_needs_no_more_of_an_honest_server_than_the_first_file(scene, net, stack):
    aud = scene.aud
    await win(scene, net, stack)
    await download(stack, aud)
    says(await to_thread(aud.exit), 0, "Requested the exit.")
    net.mine()
    await stack.event(aud.address, ExitHonored, LEDGER)
    await net.next_checkpoint(stack)

    says(await to_thread(aud.exit), 0, "Challenged checkpoint 2.")
    await net.until(lambda it: not it.open_challenges)
    await net.settle(stack)  # he comes back late, and only the logs have his proof
    says(await to_thread(aud.exit), 0, "Claimed 5 GTH from checkpoint 2.", "Nothing is left")
    assert aud.tokens == 5 and aud.proofs[-1].withdrawal == 5
    status = net.coin.status()
    assert (status.requests, status.frozen_at) == (1, 0)
