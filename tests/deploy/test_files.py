"""What Compose, Kustomize, promtool and Kubernetes' schemas make of the deployment's files."""

import re
import stat

import pytest
import yaml
from kubernetes_validate import validate

from gothi_cli.services import SERVICES
from gothi_events.settings import Settings
from gothi_gateway.http.app import make_app
from gothi_gateway.http.caller import Backend
from gothi_gateway.http.web import _ADDRESSES, FILES
from gothi_gateway.reference.routes import ADDRESSES as REFERENCE
from tests.deploy.checkout import Checkout
from tests.deploy.queries import ALERTS, DASHBOARD
from tests.deploy.tools import promtool, tool
from tests.docs.pages import PAGES, ROOT

GROUPS = ("gateway", "play", "back")
PASSWORDS = ("NATS_PASSWORD", "POSTGRES_PASSWORD", "GRAFANA_PASSWORD")


def of_kind(checkout, *kinds):
    return {it["metadata"]["name"]: it for it in checkout.manifests if it["kind"] in kinds}


def pods(checkout):
    workloads = of_kind(checkout, "Deployment", "StatefulSet")
    return {name: it["spec"]["template"] for name, it in workloads.items()}


def container(checkout, name):
    (only,) = pods(checkout)[name]["spec"]["containers"]
    return only


def picks(selector, pod):
    return selector.get("matchLabels", {}).items() <= pod["metadata"]["labels"].items()


def settings_of(checkout):
    name = container(checkout, "play")["envFrom"][0]["configMapRef"]["name"]
    return of_kind(checkout, "ConfigMap")[name]["data"]


@pytest.mark.parametrize("password", PASSWORDS)
def test_compose_refuses_to_start_without_a_password(checkout, password):
    done = checkout.attempt(tool("docker-compose"), "config", **{password: ""})
    assert done.returncode and password in done.stderr and "deploy/make-secrets" in done.stderr


def test_secrets_are_made_once_are_private_and_are_like_no_others(checkout, tmp_path):
    fresh, env = Checkout(tmp_path), tmp_path / ".env"
    assert fresh.attempt(tool("docker-compose"), "config").returncode
    assert fresh.attempt(tool("kustomize"), "build", "deploy").returncode

    def contents(it):
        return {file.name: file.read_text() for file in it.secrets.iterdir()}

    env.write_text("SITE=gothi.example")
    printed = fresh.make_secrets()
    made, variables = contents(fresh), env.read_text()
    assert not set(made.values()) & set(contents(checkout).values())
    assert not any(secret in printed for secret in made.values())
    assert [it.partition("=")[0] for it in variables.split()] == ["SITE", *PASSWORDS]
    for path in (env, fresh.secrets, fresh.secrets / "ca.key"):
        assert not path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)

    (fresh.secrets / "gothi.crt").unlink()
    fresh.make_secrets()
    changed = {name for name, text in contents(fresh).items() if text != made[name]}
    assert (changed, env.read_text()) == ({"gothi.crt", "gothi.key"}, variables)


def test_compose_publishes_only_the_proxy_and_grafana_and_only_on_loopback(checkout):
    services = checkout.compose["services"]
    published = {
        (name, it["host_ip"]) for name in services for it in services[name].get("ports", ())
    }
    assert published == {("proxy", "127.0.0.1"), ("grafana", "127.0.0.1")}
    assert not any("container_name" in it for it in services.values())  # it would stop --scale


def test_compose_s_networks_let_each_container_reach_what_it_needs_and_no_more(checkout):
    networks = {name: set(it["networks"]) for name, it in checkout.compose["services"].items()}

    def reached_by(name):
        return {it for it in networks if it != name and networks[it] & networks[name]}

    assert reached_by("proxy") == {"gateway"}
    assert reached_by("grafana") == {"prometheus"}
    assert reached_by("prometheus") == {*GROUPS, "admin", "grafana"}
    assert reached_by("postgres") == {*GROUPS, "admin", "nats-0", "nats-1", "nats-2"}


def test_compose_and_kubernetes_run_every_service_once_and_alike(checkout):
    services = checkout.compose["services"]
    served = [it for name in GROUPS for it in services[name]["command"][1:-2]]
    assert sorted(served) == sorted(SERVICES)
    for name in GROUPS:
        assert container(checkout, name)["args"] == services[name]["command"]
    for name in ("postgres", "prometheus", "grafana"):
        assert container(checkout, name)["image"] == services[name]["image"]
    assert container(checkout, "nats")["image"] == services["nats-0"]["image"]

    given = {*settings_of(checkout), *(it["name"] for it in container(checkout, "play")["env"])}
    tried = set(services["play"]["environment"])
    assert given ^ tried == {"GOTHI_DRAIN_SECONDS", "GOTHI_LOG_LEVEL"}
    assert (given | tried) - {f"GOTHI_{it.upper()}" for it in Settings.model_fields} == {
        "PGPASSWORD"
    }


def test_the_image_is_built_from_what_is_let_in_and_runs_as_the_pods_user(checkout):
    dockerfile = (ROOT / "Dockerfile").read_text()
    copied = {
        it for line in re.findall(r"^COPY (?!--)(.*) ", dockerfile, re.M) for it in line.split()
    }
    copied = {it.replace("$REQUIREMENTS", pins) for it in copied for pins in ("run", "chain")}
    assert copied == set(re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.M))
    assert all((ROOT / it).exists() for it in copied)
    user = pods(checkout)["play"]["spec"]["securityContext"]["runAsUser"]
    assert user and f"\nUSER {user}:" in dockerfile


def test_the_manifests_fit_kubernetes_schemas(checkout):
    for manifest in checkout.manifests:
        validate(manifest, "1.33", strict=True)


def test_every_pod_is_probed_limited_and_confined(checkout):
    for name, pod in pods(checkout).items():
        only = container(checkout, name)
        assert {"startupProbe", "readinessProbe", "livenessProbe"} <= set(only), name
        assert all(set(only["resources"][it]) == {"cpu", "memory"} for it in ("requests", "limits"))
        assert pod["spec"]["securityContext"]["runAsNonRoot"]
        assert pod["spec"]["securityContext"]["seccompProfile"] == {"type": "RuntimeDefault"}
        assert pod["spec"]["enableServiceLinks"] is False
        assert only["securityContext"] == {
            "allowPrivilegeEscalation": False,
            "readOnlyRootFilesystem": True,
            "capabilities": {"drop": ["ALL"]},
        }


def test_every_name_and_path_in_the_manifests_leads_somewhere(checkout):
    stores = of_kind(checkout, "ConfigMap", "Secret")
    mounted = {}
    for name, pod in pods(checkout).items():
        only, mounted[name] = container(checkout, name), set()
        for it in only.get("env", ()):
            if source := it.get("valueFrom", {}).get("secretKeyRef"):
                assert source["key"] in stores[source["name"]]["data"]
        volumes = {"data": {}} | {it["name"]: it for it in pod["spec"]["volumes"]}
        for mount in only["volumeMounts"]:
            volume = volumes[mount["name"]]
            store = volume.get("configMap", {}).get("name") or volume.get("secret", {}).get(
                "secretName"
            )
            files = stores[store]["data"] if store else ()
            if "subPath" in mount:
                assert mount["subPath"] in files
                mounted[name].add(mount["mountPath"])
            else:
                mounted[name] |= {f"{mount['mountPath']}/{it}" for it in files}
    for name, files in mounted.items():
        service = checkout.compose["services"]["nats-0" if name == "nats" else name]
        assert files == {
            it["target"] for kind in ("configs", "secrets") for it in service.get(kind, ())
        }
    assert {it for it in settings_of(checkout).values() if it.startswith("/")} == mounted["play"]

    names = checkout.run("openssl", "x509", "-text", "-in", checkout.secrets / "nats.crt")
    urls = settings_of(checkout)["GOTHI_NATS_URL"] + container(checkout, "nats")["args"][-1]
    assert set(re.findall(r"//(.*?):", urls)) <= set(re.findall(r"DNS:([\w.-]+)", names))


def test_each_group_is_found_budgeted_and_scaled_within_the_shards(checkout):
    settings = settings_of(checkout)
    config = yaml.safe_load((checkout.deploy / "prometheus/prometheus.yml").read_text())
    assert config["scrape_configs"][0]["dns_sd_configs"][0]["names"] == [*GROUPS, "bridge"]
    for name in (*GROUPS, "nats"):
        service = of_kind(checkout, "Service")[name]["spec"]
        budget = of_kind(checkout, "PodDisruptionBudget")[name]["spec"]
        assert service["clusterIP"] == "None" and budget["maxUnavailable"] == 1
        for selector in ({"matchLabels": service["selector"]}, budget["selector"]):
            assert [it for it, pod in pods(checkout).items() if picks(selector, pod)] == [name]
    for name in GROUPS:
        scaler = of_kind(checkout, "HorizontalPodAutoscaler")[name]["spec"]
        assert scaler["scaleTargetRef"]["name"] == name
        assert 2 <= scaler["minReplicas"] < scaler["maxReplicas"] <= int(settings["GOTHI_SHARDS"])
        grace = pods(checkout)[name]["spec"]["terminationGracePeriodSeconds"]
        assert grace >= float(settings["GOTHI_DRAIN_SECONDS"]) + 10


def test_the_network_policies_let_in_only_what_is_needed(checkout):
    policies, every = of_kind(checkout, "NetworkPolicy"), pods(checkout)
    assert policies["default"]["spec"]["podSelector"] == {}
    allowed = {
        (source, target, port["port"])
        for policy in policies.values()
        for target in every
        if picks(policy["spec"]["podSelector"], every[target])
        for rule in policy["spec"].get("ingress", ())
        for peer in rule["from"]
        for source in (
            [it for it in every if picks(peer["podSelector"], every[it])]
            if "podSelector" in peer
            else ["ingress"]
        )
        for port in rule["ports"]
    }
    assert allowed == {
        ("ingress", "gateway", 8740),
        ("nats", "nats", 6222),
        ("grafana", "prometheus", 9090),
        *((it, "nats", 4222) for it in GROUPS),
        *((it, "postgres", 5432) for it in GROUPS),
        *(("prometheus", it, 8740) for it in GROUPS),
    }


def test_only_back_may_call_out(checkout):
    policies = of_kind(checkout, "NetworkPolicy")
    assert {name for name, it in policies.items() if "egress" in it["spec"]} == {
        "default",
        "outside",
    }
    selector = policies["outside"]["spec"]["podSelector"]
    assert [name for name, pod in pods(checkout).items() if picks(selector, pod)] == ["back"]
    services = checkout.compose["services"]
    assert [name for name, it in services.items() if "outside" in it["networks"]] == ["back"]


def test_the_ingress_publishes_every_route_but_the_operators(checkout):
    (rule,) = of_kind(checkout, "Ingress")["gothi"]["spec"]["rules"]
    listed = {it["path"]: it["pathType"] for it in rule["http"]["paths"]}
    api = make_app(Backend(None, Settings()), bool, with_api=True).openapi()["paths"]
    firsts = {"/" + it.split("/")[1] for it in (*api, *_ADDRESSES, FILES, *REFERENCE)}
    assert set(listed) == firsts - {"/metrics", "/healthz", "/readyz"}
    assert listed["/"] == "Exact"


def test_promtool_accepts_the_configuration_and_every_alert_fires_when_it_should(checkout):
    checkout.run(promtool(), "check", "config", "deploy/prometheus/prometheus.yml")
    checkout.run(promtool(), "test", "rules", "deploy/prometheus/alerts.test.yml")
    tests = yaml.safe_load((checkout.deploy / "prometheus/alerts.test.yml").read_text())["tests"]
    cases = {
        (it["alertname"], "exp_alerts" in it) for test in tests for it in test["alert_rule_test"]
    }
    assert cases == {(name, fires) for name in ALERTS for fires in (True, False)}


def test_every_alert_has_its_runbook():
    page = PAGES["docs/runbooks.md"]
    assert re.findall(r"^## (Gothi\w+)$", page, re.M) == list(ALERTS)
    for name, alert in ALERTS.items():
        assert alert["annotations"]["runbook"] == f"docs/runbooks.md#{name.lower()}"


def test_the_dashboard_is_where_grafana_looks_and_uses_its_data_source(checkout):
    def read(name):
        return yaml.safe_load((checkout.deploy / "grafana" / name).read_text())

    (source,) = read("datasource.yml")["datasources"]
    assert {it["datasource"]["uid"] for it in DASHBOARD["panels"]} == {source["uid"]}
    (provider,) = read("dashboards.yml")["providers"]
    mounted = {it["target"] for it in checkout.compose["services"]["grafana"]["configs"]}
    assert f"{provider['options']['path']}/gothi.json" in mounted
