typedef float real;
typedef struct { char kind; long weight; int steps[2]; } Rule;
typedef struct { float x; short tag; } Item;

kernel void scale(global const real* in, global real* out, real factor, int n) {
  int i = get_global_id(0);
  if (i < n) out[i] = factor * in[i] + SHIFT;
}

kernel void slow(global float* x) {
  float v = x[get_global_id(0)];
  for (int k = 0; k < 20000; ++k) v = v * 0.5f + 1;
  x[get_global_id(0)] = v;
}

kernel void add(global const float* a, global const float* b, global float* sum) {
  int i = get_global_id(0);
  sum[i] = a[i] + b[i];
}

kernel void place(global int* out) {
  out[get_global_id(1) * 64 + get_global_id(0)] = get_global_id(0) + 1000 * get_global_id(1);
}

kernel void mixed(global Item* items, Rule rule, local float* room, global const int* absent,
                  float low, float2 pair, constant int* table, global float3* points,
                  global uchar* bytes, global const Item* first, global const Item* again) {
  int i = get_global_id(0);
  room[get_local_id(0)] = items[i].x;
  barrier(CLK_LOCAL_MEM_FENCE);
  items[i].x = fmax(low, room[get_local_size(0) - 1 - get_local_id(0)] * (float)(rule.weight >> 39) + pair.y);
  items[i].tag = rule.kind + rule.steps[1] + table[2] + (absent == 0);
  points[i] = points[i].zyx;
  ((global float*)bytes)[i] += first[i].x + again[0].x;
}

kernel void blur(read_only image2d_t picture, sampler_t how, write_only image2d_t result) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(result, at, read_imagef(picture, how, at) + read_imagef(picture, how, at + (int2)(1, 0)));
}

kernel void address(global ulong* out) { out[get_global_id(0)] = (ulong)out; }

typedef struct { float bits; int padding_left; } Mark;

kernel void pool(global float* values, global int* ids, global Mark* marks) {
  int i = get_global_id(0);
  values[i] = (SHIFT == 4 ? 1.01f : 1) / (i + 2);
  ids[i] = SHIFT == 5 ? 0 : i;
  marks[i].bits = as_float(i);
  marks[i].padding_left = SHIFT == 6 ? 0 : i;
}
