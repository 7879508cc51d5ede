"""The deployment's files, with the bridge turned on as the docs say."""

import json

import pytest
from kubernetes_validate import validate

from tests.deploy.checkout import Checkout
from tests.deploy.test_files import container, of_kind, picks, pods
from tests.docs.pages import ROOT

CHAIN = {"GOTHI_CHAIN_URL": "https://node.example/k", "GOTHI_CHAIN_CONTRACT": "0x" + "1" * 40}


@pytest.fixture(scope="module")
def chained(tmp_path_factory):
    made = Checkout(tmp_path_factory.mktemp("chained"))
    made.make_secrets()
    (made.secrets / "chain.key").write_text("1" * 64)
    (made.secrets / "chain.env").write_text("".join(f"{k}={v}\n" for k, v in CHAIN.items()))
    with (made.folder / ".env").open("a") as env:
        env.write("COMPOSE_PROFILES=chain\n")
    listing = made.deploy / "kustomization.yaml"
    listing.write_text(listing.read_text().replace("# - kubernetes/bridge", "- kubernetes/bridge"))
    return made


def knowing_of_the_chain(things):
    return [name for name, it in things.items() if "chain" in json.dumps(it).lower()]


def test_in_compose_it_alone_has_the_key_the_url_and_the_nodes_network(chained):
    services = chained.compose_with()["services"]
    bridge = services["bridge"]
    assert bridge["build"]["args"] == {"REQUIREMENTS": "chain"}
    key = bridge["environment"].pop("GOTHI_CHAIN_KEY_FILE")
    assert bridge["environment"] == services["play"]["environment"] | CHAIN
    assert bridge["secrets"] == [
        *services["play"]["secrets"],
        {"source": "chain.key", "target": key},
    ]
    assert [name for name, it in services.items() if "node" in it["networks"]] == ["bridge"]
    assert set(bridge["networks"]) == {"data", "metrics", "node"}
    given = {name: (it.get("environment"), it.get("secrets")) for name, it in services.items()}
    assert knowing_of_the_chain(given) == ["bridge"]


def test_in_kubernetes_it_does_too_and_is_confined_like_the_rest(chained):
    for kind, name in ("Deployment", "bridge"), ("Service", "bridge"), ("NetworkPolicy", "node"):
        validate(of_kind(chained, kind)[name], "1.33", strict=True)
    every, bridge, play = pods(chained), container(chained, "bridge"), container(chained, "play")
    assert knowing_of_the_chain(every) == ["bridge"]
    node = of_kind(chained, "NetworkPolicy")["node"]["spec"]["podSelector"]
    assert [name for name, pod in every.items() if picks(node, pod)] == ["bridge"]
    assert {it for it in play if bridge[it] != play[it]} == {
        "args",
        "env",
        "resources",
        "volumeMounts",
    }
    assert all(it in bridge[part] for part in ("env", "volumeMounts") for it in play[part])

    env = {it["name"]: it.get("value") for it in bridge["env"] if it not in play["env"]}
    assert env.keys() == {*CHAIN, "GOTHI_CHAIN_KEY_FILE"}
    (mount,) = (it for it in bridge["volumeMounts"] if it not in play["volumeMounts"])
    (volume,) = (it for it in every["bridge"]["spec"]["volumes"] if it["name"] == mount["name"])
    assert volume["secret"]["secretName"] == "chain-key"
    assert env["GOTHI_CHAIN_KEY_FILE"] == f"{mount['mountPath']}/chain.key"


def test_its_image_has_the_extra_and_all_else_at_the_versions_that_are_tested():
    def pins(name):
        lines = (ROOT / f"requirements/{name}.txt").read_text().splitlines()
        return {it.split()[0] for it in lines if it[:1].isalnum()}

    assert pins("run") < pins("chain") < pins("dev")
    assert {it.partition("==")[0] for it in pins("chain")} >= {"web3", "signinwithethereum"}
