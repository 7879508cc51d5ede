"""Players with a key file and a proof file each, who run the commands in this process."""

import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from subprocess import CompletedProcess

from gothi_chain.proofs import proof_of
from gothi_chain.tree import Leaf
from gothi_cli.failure import Failure
from gothi_cli.main import app
from gothi_events.chain.api import Proofs
from gothi_events.chain.values import CUSTODY
from tests.harness.chain import GTH


def run(capsys, *arguments):
    """`gothi chain`, with what a process would have come to."""
    try:
        status = app(["chain", *map(str, arguments)], standalone_mode=False) or 0
    except Failure as failure:
        failure.say()
        status = 1
    sys.stdout.flush()
    return CompletedProcess(arguments, status, *capsys.readouterr())


def says(done, status, *phrases):
    assert done.returncode == status, done.stdout + done.stderr
    for phrase in phrases:
        assert phrase in done.stdout, done.stdout + done.stderr
    return done.stdout


class Holder:
    def __init__(self, scene, wallet, address=None):
        self.scene, self.wallet = scene, wallet
        self.address = address or wallet.address
        self.file = scene.folder / f"{self.address}.json"
        self.key_file = scene.folder / f"{self.address}.key"
        self.key_file.write_text(f"{wallet.key}\n")

    def leaf(self, balance=0, withdrawal=0, spent=0):
        return Leaf(self.address, *(int(it * GTH) for it in (balance, withdrawal, spent)))

    def proof(self, number, tree, signed=0):
        signature = self.wallet.sign_total(signed * GTH) if signed else None
        return proof_of(number, tree.branch(self.address), signed * GTH, signature)

    def body(self, *proofs):
        domain = self.scene.net.coin.domain._asdict()
        return Proofs(**domain, wallet=self.address, proofs=proofs).model_dump_json()

    def save(self, *proofs):
        self.file.write_text(self.body(*proofs))

    @property
    def proofs(self):
        return Proofs.model_validate_json(self.file.read_text()).proofs

    @property
    def tokens(self):
        return self.wallet.tokens / GTH

    def verify(self, *more):
        return self.scene.run("verify", self.file, *more)

    def challenge(self):
        return self.scene.run("challenge", self.file, "--key-file", self.key_file)

    def claim(self):
        return self.scene.run("claim", self.file, "--key-file", self.key_file)

    def exit(self):
        return self.scene.run("exit", self.file, "--key-file", self.key_file)


class Scene:
    def __init__(self, net, folder, capsys):
        self.net, self.folder, self._capsys = net, folder, capsys
        self.aud, self.egil = Holder(self, net.wallet()), Holder(self, net.wallet())
        self.custody = Holder(self, net.operator, CUSTODY)

    def run(self, command, *arguments):
        return run(self._capsys, command, "--node", self.net.url, *arguments)

    def post(self, aud, egil, custody, **more):
        """Each is a leaf's balance, or its three amounts."""
        amounts = zip((self.aud, self.egil, self.custody), (aud, egil, custody), strict=True)
        leaves = [who.leaf(*it if isinstance(it, tuple) else [it]) for who, it in amounts]
        return self.net.post([it for it in leaves if any(it[1:])], **more)

    def begin(self):
        """Checkpoint 1 is final, and all have saved its proof: Aud has 5, Egil 2 and custody 1."""
        tree = self.post(5, 2, 1, games=1)
        self.net.finalize()
        for it in (self.aud, self.egil, self.custody):
            it.save(it.proof(1, tree))
        return tree

    def all_escape(self):
        """Their tokens, once the contract holds nothing."""
        everyone = self.aud, self.egil, self.custody
        for it in everyone:
            says(it.exit(), 0, "The chain is frozen", "Nothing is left to take out.")
        assert self.net.coin.view("balanceOf", self.net.coin.address) == 0
        return [it.tokens for it in everyone]


@contextmanager
def server_of(body, status=200):
    """The address of a server that answers this to everything."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # a client may hang up on too long an answer
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
