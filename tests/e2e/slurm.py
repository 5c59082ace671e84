"""A real Slurm of two nodes on loopback, with all its files in one private folder."""

import contextlib
import getpass
import ipaddress
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from harness import eventually

SEARCH_PATH = f"{os.environ['PATH']}:/usr/sbin"
PROGRAMS = ("munged", "slurmctld", "slurmd", "sbatch", "scancel", "scontrol", "sinfo", "squeue")
MOST_TASKS = 4

CONFIG = """\
ClusterName=xrun
SlurmctldHost={host}({address})
SlurmctldPort={ports[0]}
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={folder}/munge.socket,cred_expire=5
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
StateSaveLocation={folder}/state
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdSpoolDir={folder}/spool-%n
SlurmdPidFile={folder}/slurmd-%n.pid
SlurmdParameters=config_overrides
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
MaxArraySize={array_size}
GresTypes=gpu
NodeName=n1 NodeHostname={host} NodeAddr={address} Port={ports[1]} CPUs=2 Gres=gpu:1
NodeName=n2 NodeHostname={host} NodeAddr={address} Port={ports[2]} CPUs=2 Gres=gpu:1
PartitionName=main Nodes=n1,n2 Default=YES State=UP
"""


def free_ports(address, count):
    with contextlib.ExitStack() as stack:
        held = [stack.enter_context(socket.create_server((address, 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in held]


def loopback_address():
    """Slurm's daemons listen on the address of the host's name, and on no other."""
    with contextlib.suppress(OSError):
        address = socket.gethostbyname(socket.gethostname())
        if ipaddress.ip_address(address).is_loopback:
            return address
    pytest.skip("this host's name is not a loopback address, so Slurm would listen on the network")


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.settings = {"SLURM_CONF": str(folder / "slurm.conf")}
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("SLURM", "SBATCH"))}
        self.env = inherited | self.settings | {"PATH": SEARCH_PATH}
        self.daemons = []

    def __call__(self, *command):
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def queue(self):
        """The state of each job and task, by its id."""
        lines = self("squeue", "--array", "--noheader", "--format", "%i %T").splitlines()
        return dict(line.split() for line in lines)

    def drain(self):
        assert eventually(lambda: not self.queue()), self.queue()

    def clear(self):
        self("scancel", "--user", getpass.getuser())
        self.drain()

    def start_daemon(self, *command):
        with open(self.folder / "daemons.log", "a") as log:
            self.daemons.append(subprocess.Popen(command, env=self.env, stdout=log, stderr=log))

    def wait_until(self, condition):
        def has_died():
            return any(daemon.poll() is not None for daemon in self.daemons)

        if not eventually(lambda: has_died() or condition()) or has_died():
            pytest.skip(f"Slurm cannot start: {(self.folder / 'daemons.log').read_text()[-500:]}")

    def is_ready(self):
        command = ["sinfo", "--Node", "--noheader", "--format", "%T"]
        states = subprocess.run(command, env=self.env, capture_output=True, text=True).stdout
        return states.split() == ["idle", "idle"]

    def write_files(self):
        address = loopback_address()
        (self.folder / "slurm.conf").write_text(
            CONFIG.format(
                host=socket.gethostname().split(".")[0],
                address=address,
                ports=free_ports(address, 3),
                user=getpass.getuser(),
                folder=self.folder,
                array_size=MOST_TASKS + 1,
            )
        )
        # Slurm only counts and names GPUs, so any device file serves as one.
        (self.folder / "gpu0").symlink_to("/dev/null")
        (self.folder / "gres.conf").write_text(f"Name=gpu File={self.folder}/gpu0\n")
        (self.folder / "munge.key").touch(mode=0o600)
        (self.folder / "munge.key").write_bytes(os.urandom(128))

    def start(self):
        self.write_files()
        names = {"socket": "socket", "key-file": "key", "pid-file": "pid", "seed-file": "seed"}
        files = [f"--{flag}={self.folder}/munge.{name}" for flag, name in names.items()]
        self.start_daemon("munged", "--foreground", "--force", *files)
        self.wait_until((self.folder / "munge.socket").exists)
        self.start_daemon("slurmctld", "-D")
        self.wait_until((self.folder / "state/clustername").exists)
        for node in ("n1", "n2"):
            self.start_daemon("slurmd", "-D", "-N", node)
        self.wait_until(self.is_ready)

    def stop(self):
        for daemon in reversed(self.daemons):
            daemon.kill()
            daemon.wait()


@contextlib.contextmanager
def running_cluster():
    absent = [name for name in PROGRAMS if not shutil.which(name, path=SEARCH_PATH)]
    if absent:
        pytest.skip(f"no Slurm: {', '.join(absent)} not installed")
    # Not pytest's folder: the path of a socket must be short.
    with tempfile.TemporaryDirectory(prefix="xrun-slurm-") as folder:
        cluster = Cluster(Path(folder))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()
