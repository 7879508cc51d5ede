"""The PromQL of the alerts and of the dashboard."""

import json
import re

import yaml

from tests.docs.pages import ROOT

(_GROUP,) = yaml.safe_load((ROOT / "deploy/prometheus/alerts.yml").read_text())["groups"]
ALERTS = {it["alert"]: it for it in _GROUP["rules"]}
DASHBOARD = json.loads((ROOT / "deploy/grafana/gothi.json").read_text())
QUERIES = [
    *(it["expr"] for it in ALERTS.values()),
    *(it["expr"] for panel in DASHBOARD["panels"] for it in panel["targets"]),
]


def metrics_in(query):
    return set(re.findall(r"\b(?:gothi|process)_\w+", query))


def labels_in(query):
    """Those that it groups or picks by."""
    grouped = " ".join(re.findall(r"\bby \((.*?)\)", query))
    return {*re.findall(r"\w+", grouped), *re.findall(r'(\w+)[=!]~?=?"', query)}
