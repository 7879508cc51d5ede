"""A server's worth of players and their things, and what each operation is aimed at."""

import asyncio

from gothi_events import LEDGER, EscrowHeld, GameCounted, ModeratorAppointed
from gothi_events.chain.values import CUSTODY
from tests.gateway.bodies import SOUND_BODIES
from tests.gateway.test_access import cast
from tests.harness.althing import id_of, standing
from tests.harness.chain import GTH
from tests.harness.coins import fund
from tests.harness.juries import at_stage, heard, insulted, new_jurors, vote
from tests.harness.stack import PASSWORD, told
from tests.harness.table import Table, assault, skald
from tests.notifications.push import Browser
from tests.seats.scenes import without
from tests.tournaments.scenes import QUICK, all_enter, tables_of


class Scene:
    """`usual` has the value for a parameter: by its name, or for an `id` by the word before it."""

    def __init__(self, stack, roles, table):
        self.stack, self.roles, self.table, self.aud = stack, roles, table, table["Aud"]
        self.usual, self.others, self.aims = {}, {}, {}

    def aim(self, operations, *, by=None, body=None, **parameters):
        for operation in operations.split():
            aim = self.aims.setdefault(operation, {"parameters": {}, "body": {}})
            aim["parameters"] |= parameters
            aim["body"] |= body or {}
            aim |= {"by": by} if by else {}

    async def another_table(self, **terms):
        return await Table.open(self.stack, list(self.table.seats.values()), **terms)


async def set_scene(stack, net):
    """Aud has one of everything, and a second for each operation that uses one up."""
    roles, table = await cast(stack), await Table.open(stack)
    scene = Scene(stack, roles | {"Aud": table["Aud"]}, table)
    await asyncio.gather(*(fund(stack, it, 100) for it in table.seats.values()))
    await _chain(scene, net)  # first, since a real game from before it would take days to count
    for part in (_games, _tables, _accounts, _forums, _cases, _tournaments):
        await part(scene)
    return {
        "url": stack.url,
        "password": PASSWORD,
        "tokens": {role: client.token for role, client in scene.roles.items()},
        "finished": scene.aims["get_log"]["parameters"]["id"],
        "usual": scene.usual,
        "others": scene.others,
        "aims": scene.aims,
        "bodies": SOUND_BODIES,
        "players": [await id_of(stack, it) for it in scene.roles.values() if it.token],
    }


async def _chain(scene, net):
    """Aud links no wallet, or each of her stakes would need its signature."""
    stack = scene.stack
    wallets = {role: net.wallet() for role in ("holder", "leaver", "linker")}
    for role in wallets:
        scene.roles[role] = await stack.player()
        await fund(stack, scene.roles[role], 100)
    games = len(await stack.events("*", EscrowHeld, LEDGER))
    await net.bridge(stack, chain_poll_seconds=0.5, link_message_seconds=86_400)
    await stack.event("*", GameCounted, LEDGER, number=games)
    for role in ("holder", "leaver"):
        await wallets[role].link(scene.roles[role])
    await scene.roles["holder"].chain.withdraw(1)
    await net.settle(stack)
    message = await scene.roles["linker"].chain.link_message(wallets["linker"].address)
    signed = {"signature": wallets["linker"].sign_text(message.message)}
    scene.aim("link_wallet", by="linker", body=signed)
    scene.aim("unlink_wallet", by="leaver")
    scene.aim("sign_spending", by="holder", body={"signature": wallets["holder"].sign_total(GTH)})
    scene.aim("withdraw_coins", by="holder")
    scene.usual["address"] = wallets["holder"].address
    scene.others["address"] = [CUSTODY, wallets["linker"].address]


async def _games(scene):
    running, finished = scene.table, await Table.queued(scene.stack, [*scene.table.seats.values()])
    for table in (running, finished):
        await insulted(table)
        raid = {"kinsmen": {"Egil": assault("Njal")}}
        await table.play({"Aud": skald("recon", gothi="Njal"), "Egil": raid})
    await finished.make_peace(Aud=4, Gudrid=3)
    scene.usual |= {"games": running.game, "n": 1, "gothi": "Gudrid", "between": "Aud,Gudrid"}
    scene.others["games"] = [finished.game]
    scene.aim("get_log", id=finished.game)
    scene.aim("put_orders put_ready", n=running.turn)
    scene.aim("bring_case", body={"game": running.game})


async def _tables(scene):
    aud, seats = scene.aud, list(scene.table.seats.values())
    for operation in ("cancel_game", "take_seat", "leave_table"):
        maker = aud if operation == "cancel_game" else seats[1]
        scene.aim(operation, id=(made := await maker.create_game(open=True)).id)
    await aud.take_seat(made.id, made.invite)
    scene.others["games"].append((await aud.create_game()).id)
    scene.aim("take_seat", body={"invite": None})

    staked = await seats[1].create_game(stake=1)
    await asyncio.gather(*(it.take_seat(staked.id, staked.invite) for it in [aud, *seats[2:]]))
    paused = await scene.another_table()
    await asyncio.gather(*(it.seats.vote_to_pause(paused.game) for it in seats))
    await told(aud, paused.game, "game.paused")
    scene.aim("vote_to_resume withdraw_vote_to_resume", id=paused.game)
    scene.aim("vote_to_pause", body={"seconds": 600})
    scene.others["games"] += [staked.id, paused.game]

    deserted = await Table.queued(scene.stack)
    await without(deserted, "Njal")
    await told(deserted["Njal"], deserted.game, "seat.offered")
    (vacancy,) = await scene.roles["player"].seats.vacancies()
    scene.aim("take_vacancy", by="player", id=vacancy.id)
    scene.aim("list_vacancies", by="player")
    scene.usual["format"] = "blitz"


async def _accounts(scene):
    aud, stack, desk = scene.aud, scene.stack, scene.roles["moderator"].desk
    me, victim = await aud.me(), await id_of(stack, await stack.player())
    token, bot = await aud.account.make_token("Hers"), await aud.account.make_bot("Hers")
    scene.usual |= {"players": me.id, "name": me.name, "tokens": token.id, "bots": bot.id}
    scene.usual |= {"book": "rating", "code": "0" * 32, "push-subscriptions": "0" * 24}
    scene.aim("sign_in", body={"name": me.name})
    scene.aim("send_coins", body={"recipient": "Player"})
    scene.aim("find_recipient", name="Player")
    forgetful = await stack.player("Forgetful")
    code = await forgetful.account.make_recovery_code(PASSWORD)
    scene.aim("recover", body={"name": "Forgetful", "code": code})
    browser = Browser(stack.url.replace("http:", "https:"))
    scene.aim("subscribe_to_push", body={"endpoint": browser.endpoint, "keys": browser.keys})

    # What ends a session is done by accounts that are made for the one request.
    scene.aim("sign_out change_password delete_account", by="newcomer")
    scene.aim("change_password", body={"old_password": PASSWORD})
    scene.aim("delete_account", body={"password": PASSWORD})
    scene.aim("keep_account", by="new guest")

    scene.aim("impose_penalty verify_player withdraw_verification", id=victim)
    scene.aim("lift_penalty", id=victim, penalty=(await desk.impose(victim, "warning", "So")).id)
    scene.aim("list_penalties", id=victim)
    scene.usual["moderators"] = await standing(stack, await stack.player(), ModeratorAppointed())


async def _forums(scene):
    forums, reporter = scene.aud.forums, scene.table["Gudrid"].forums
    thread = (await forums.open_thread("general", "Hail", "Well *met*, [all](/rules)")).id
    scene.usual |= {"board": "general", "threads": thread, "number": 1, "q": "hail"}
    for operation in ("delete_post", "hide_post", "restore_post", "dismiss_reports"):
        number = (await forums.reply(thread, operation)).number
        await reporter.report(thread, number, "Spam")
        scene.aim(operation, number=number)
    await scene.roles["moderator"].forums.hide(thread, number - 1)
    scene.aim("report_post", by="player")
    scene.aim("moderate_thread", id=(await forums.open_thread("general", "Moved", "About")).id)


async def _cases(scene):
    aud, stack = scene.aud, scene.stack

    async def answered():
        case = await heard(table := await scene.another_table())
        await table["Gudrid"].juries.answer(case, "It was in jest.")
        return case

    scene.aim("rule_on_case", id=await answered(), body={"vote": "warning"})  # there is no pool yet
    jurors = list((await new_jurors(stack, 3)).values())
    scene.roles |= {"juror": jurors[0], "Gudrid": scene.table["Gudrid"]}
    scene.aim("answer_charge", by="Gudrid", id=await heard(await scene.another_table()))
    scene.aim("commit_vote list_evidence", by="juror", id=await answered())
    sealed = await answered()
    ballots = [await it.juries.commit(sealed, "warning") for it in jurors]
    scene.aim("reveal_vote", by="juror", id=sealed, body=ballots[0].model_dump(exclude={"case"}))
    for operation in ("appeal_verdict", "accept_verdict"):
        await vote(jurors, case := await answered(), *["not_guilty"] * 3)
        await at_stage(stack, aud, case, "appeal")
        scene.aim(operation, id=case)
    waiting = await aud.juries.bring(scene.table.game, "Njal", "botting", "He never sleeps.")
    scene.aim("withdraw_case", id=waiting.id)
    scene.aim("take_jury_ticket return_jury_ticket get_jury_ticket", by="juror")
    scene.usual["cases"] = sealed
    scene.others["cases"] = [it.id for it in await aud.juries.mine()]


async def _tournaments(scene):
    cups, field = scene.aud.tournaments, scene.table.seats
    operations = "start_tournament cancel_tournament call_off_tournament withdraw_from_tournament"
    made = {it: (await cups.create(it, **QUICK)).id for it in [*operations.split(), "begun"]}
    for cup in made.values():
        await all_enter(field, cup)
    await cups.start(begun := made.pop("begun"))
    (game,) = await tables_of(scene.stack, begun, 1)
    await told(scene.aud, game, "phase.started")
    for operation, cup in made.items():
        scene.aim(operation, id=cup)
    scene.aim("enter_tournament", id=(await cups.create("Open")).id, body={"invite": None})
    scene.aim("get_tournament_table", id=game)
    scene.usual["tournaments"] = begun
    scene.others["tournaments"] = list(made.values())
    scene.others["games"].append(game)
