// Keeps track of the queues that host functions and their libraries make in this process.
//
// OpenCL cannot wait for a whole context, so work on such a queue would escape every timer. This
// program defines the calls that make a queue, and a library that it loads then reaches them first.
#pragma once

#include "opencl/api.hpp"

namespace xrun::opencl {

// One that is not counted among them.
cl::CommandQueue make_own_queue(const cl::Context& context, const cl::Device& device);

std::size_t other_queues_made();  // so far
void finish_other_queues();

}  // namespace xrun::opencl
