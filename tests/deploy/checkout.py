"""The deployment's files in a folder of their own, and the tools that read them."""

import json
import os
import shutil
import subprocess
from functools import cached_property

import yaml

from tests.deploy.tools import tool
from tests.docs.pages import ROOT


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        self.deploy = folder / "deploy"
        self.secrets = self.deploy / "secrets"
        shutil.copy(ROOT / "docker-compose.yml", folder)
        shutil.copytree(ROOT / "deploy", self.deploy, ignore=shutil.ignore_patterns("secrets"))

    def attempt(self, *command, **variables):
        env = {"PATH": os.environ["PATH"], "HOME": str(self.folder)} | variables
        return subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True)

    def run(self, *command, **variables):
        done = self.attempt(*command, **variables)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def make_secrets(self):
        return self.run(self.deploy / "make-secrets")

    @cached_property
    def compose(self):
        """The Compose file as Compose understands it."""
        return self.compose_with("--profile", "admin")

    def compose_with(self, *flags):
        return json.loads(self.run(tool("docker-compose"), *flags, "config", "--format", "json"))

    @cached_property
    def manifests(self):
        return list(yaml.safe_load_all(self.run(tool("kustomize"), "build", "deploy")))
