// z lies `share` of the way from x to y. Values are stored as REAL, and the arithmetic is in float.

// Every device can load and store half, even one without cl_khr_fp16.
#define LOAD_float vload4
#define STORE_float vstore4
#define LOAD_half vload_half4
#define STORE_half vstore_half4
#define PASTE(action, type) action##_##type
#define FOR_TYPE(action, type) PASTE(action, type)

__kernel void blend(__global const REAL* x, __global const REAL* y, __global REAL* z, float share,
                    unsigned quads) {
  const unsigned i = get_global_id(0);
  if (i >= quads) return;
  const float4 start = FOR_TYPE(LOAD, REAL)(i, x), end = FOR_TYPE(LOAD, REAL)(i, y);
  FOR_TYPE(STORE, REAL)(start + share * (end - start), i, z);
}
