"""A Ray cluster of two nodes on loopback: `python -m tests.runner.cluster.nodes FOLDER`.

It prints its address, kills the second node at the first line on stdin, and ends with stdin.
"""

import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from unittest.mock import patch

from tests.needs import ROOT

LOOPBACK_ONLY = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # Else Ray asks the route to 8.8.8.8 for its address.
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "token",
    "RAY_enable_metrics_collection": "0",
    "RAY_enable_open_telemetry": "0",
}
NODE = {
    "node_ip_address": "127.0.0.1",
    "num_cpus": 1,
    "resources": {"TPU": 0},  # Looking for one may ask a cloud's metadata server.
    "object_store_memory": 80 * 2**20,
    "include_log_monitor": False,
    "no_monitor": True,
    "include_dashboard": False,
}
QUICK_TO_NOTICE = {"health_check_initial_delay_ms": 0, "health_check_period_ms": 300}


class Nodes:
    def __init__(self, process, environment):
        self.process = process
        self.environment = environment  # for a command that joins
        self.address = process.stdout.readline().strip()
        assert self.address.startswith("127.0.0.1:")

    def kill_second(self):
        print(file=self.process.stdin, flush=True)
        assert self.process.stdout.readline() == "killed\n"


@contextmanager
def two_nodes():
    # A short folder, since Ray keeps sockets in it.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        own = dict.fromkeys(("HOME", "RAY_TMPDIR", "TMPDIR"), folder)
        environment = os.environ | LOOPBACK_ONLY | own | {"RAY_AUTH_TOKEN": secrets.token_hex()}
        with subprocess.Popen(
            [sys.executable, "-m", __name__, folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            cwd=ROOT,
            env=environment,
        ) as process:
            yield Nodes(process, environment)


def main(folder):
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    os.chdir(folder)  # So that no relative path of the command's means anything here.
    # Ray starts this server even without a dashboard, and it asks clouds' metadata servers.
    with patch.object(Node, "start_api_server"):
        cluster = Cluster()
        try:
            cluster.add_node(**NODE, _system_config=QUICK_TO_NOTICE)
            second = cluster.add_node(**NODE)
            print(cluster.address, flush=True)
            if sys.stdin.readline():
                cluster.remove_node(second, allow_graceful=False)
                print("killed", flush=True)
                sys.stdin.read()
        finally:
            cluster.shutdown()


if __name__ == "__main__":
    main(sys.argv[1])
