"""Writes a small kernel once and gives it as native CUDA and as native OpenCL source."""

import re
from dataclasses import dataclass
from string import Template

WORDS = {
    "cuda": {
        "kernel": 'extern "C" __global__ void',
        "global": "",
        "shared": "__shared__",
        "barrier": "__syncthreads()",
        "index": "blockIdx.x * blockDim.x + threadIdx.x",
        "lane": "threadIdx.x",
        "threads": "(gridDim.x * blockDim.x)",
        "atomic_add": "atomicAdd",
        "noinline": "__device__ __noinline__",
    },
    "opencl": {
        "kernel": "__kernel void",
        "global": "__global",
        "shared": "__local",
        "barrier": "barrier(CLK_LOCAL_MEM_FENCE)",
        "index": "get_global_id(0)",
        "lane": "get_local_id(0)",
        "threads": "get_global_size(0)",
        "atomic_add": "atomic_add",
        "noinline": "__attribute__((noinline))",
    },
}

X = {"name": "x", "type": "f32", "count": "n"}
Y = {"name": "y", "type": "f32", "count": "n", "access": "out"}
N = {"name": "n", "type": "u32", "value": "n"}


def buffer(name, count, kind="f32", **keys):
    return {"name": name, "type": kind, "count": count} | keys


def output(name, count, expected, kind="f32"):
    keys = {} if expected is None else {"expected": expected}
    return buffer(name, count, kind, access="out", **keys)


def python(text):
    return {"python": text}


def expecting(text):
    return [X, Y | {"expected": python(text)}, N]


@dataclass
class Kernel:
    """A kernel named `k`, whose thread index is `i`. `$word` is spelt for each backend."""

    body: str
    parameters: str = "$global float* x, $global float* y, unsigned n"
    args: tuple = (X, Y, N)
    before: str = ""

    def source(self, backend):
        text = f"{self.before}\n$kernel k({self.parameters}) {{\n"
        text += f"  const unsigned i = $index;\n{self.body}\n}}\n"
        return Template(text).substitute(WORDS[backend])

    def line_of(self, pattern):
        lines = self.source("cuda").splitlines()
        return next(number for number, line in enumerate(lines, 1) if re.search(pattern, line))


DOUBLE = "y[i] = 2 * x[i];"
# Never ends: inputs lie in [-1, 1).
WAIT_FOR_EVER = "while (*(volatile $global float*)x != 5.0f) {}"


def with_variables_outside_kernels(device):
    """The `kernel` key. PoCL allows them in OpenCL C 2.0 up to its release 3, then in 3.0."""
    standard = "CL2.0" if re.search(r"PoCL [1-3]\.", device["compiler"]) else "CL3.0"
    return {"name": "k", "opencl": {"file": "k.cl", "options": f"-cl-std={standard}"}}


def branches_of(bodies):
    """One body that holds them all, and a variant for each, which chooses it by the macro FORM."""
    branches = [f"#if FORM == {form}\n{body}\n#endif" for form, body in enumerate(bodies.values())]
    variants = {name: {"defines": {"FORM": form}} for form, name in enumerate(bodies)}
    return "\n".join(branches), variants


def variants_of(xrun, bodies, **keys):
    """Writes a spec with one variant for each body."""
    body, variants = branches_of(bodies)
    return xrun.spec(Kernel(body), variants=variants, **keys)


def slow_copy(steps):
    """A body that gives DOUBLE's result after a chain of steps that no compiler can drop."""
    return f"""
      unsigned state = i;
      for (unsigned step = 0; step < {steps}; ++step) state = (state ^ (state >> 7)) * 5u + n;
      y[i] = 2 * x[i];
      if (state == n && x[i] > 2) y[i] = 0;"""
