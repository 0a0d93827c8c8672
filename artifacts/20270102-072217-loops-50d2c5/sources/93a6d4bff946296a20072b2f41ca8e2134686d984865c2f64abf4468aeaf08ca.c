typedef __INT8_TYPE__ int8_t, i8;
typedef __INT16_TYPE__ int16_t, i16;
typedef __INT32_TYPE__ int32_t, i32;
typedef __INT64_TYPE__ int64_t, i64;
typedef __UINT8_TYPE__ uint8_t, u8;
typedef __UINT16_TYPE__ uint16_t, u16;
typedef __UINT32_TYPE__ uint32_t, u32;
typedef __UINT64_TYPE__ uint64_t, u64;
typedef float f32;
typedef double f64;

#define INLINE static inline __attribute__((always_inline))
#define OUTLINE static __attribute__((noinline, unused, const))
#define RARELY(condition) __builtin_expect(condition, 0)
#if defined(__AVX2__) && defined(__FMA__) && defined(__F16C__)
#define HAS_AVX2 1
#endif
#if HAS_AVX2 && defined(__AVX512VL__) && defined(__AVX512BW__) && defined(__AVX512DQ__)
#define HAS_AVX512 1
#endif
#if defined(__aarch64__)
#define HAS_NEON 1
#endif
#if HAS_AVX2 || HAS_NEON
#define HAS_FMA 1
#endif
#if defined(__SANITIZE_ADDRESS__) // a sanitizer cannot see the accesses that assembly makes
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#endif

typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE _Bool is_outside_i64(i64 index, u64 limit) {
    return __builtin_expect_with_probability((u64)index >= limit, 1, 0);
}

INLINE i64 maximum_i64(i64 a, i64 b) { return a > b ? a : b; }

INLINE i64 minimum_i64(i64 a, i64 b) { return a < b ? a : b; }

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_i64x8(i64 *p, i64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE i64 where_i64(_Bool condition, i64 a, i64 b) { return condition ? a : b; }

#ifndef MONITOR_DECLARED
#define MONITOR_DECLARED
typedef struct Monitor {
    void (*fail)(struct Monitor *, int64_t program, int failure);
    int (*poll)(struct Monitor *, int64_t program);
    int (*share)(struct Monitor *, void (*body)(char *const *, const int64_t *, int64_t, int64_t, char *),
                 char *const *operands, const int64_t *parameters, int64_t programs);
} Monitor;
#endif

static void run_nest(
    i64 *restrict out0,
    i64 *restrict out1,
    const i64 *restrict in0,
    const i64 *restrict in1,
    Monitor *monitor) {
    i64 until_poll = 1048576;
    // line 27: depth[source], queue[0] = 0, source
    {
        {
            u64 i_left = 40000UL;
            i64 i = 0L;
            for (; i_left >= 8; i_left -= 8, i += 8) {
                store_i64x8(&out0[i], splat_i64x8(-1L));
            }
        }
    }
    out0[0] = 0L;
    out1[0] = 0L;
    // line 29: while head < tail:
    i64 v0 = 0L;
    i64 v1 = 1L;
    for (i64 i = 0L; i < 9223372036854775807L; i++) {
        if (__builtin_expect_with_probability((until_poll -= 1) < 0, 1, 0)) {
            if (monitor->poll(monitor, 0)) return;
            until_poll = 1048576;
        }
        if (!(v0 < v1)) {
            break;
        }
        // line 30: node = queue[head]
        i64 v2 = out1[v0];
        // line 32: for other in neighbours[starts[node] : starts[node + 1]]:
        if (RARELY(is_outside_i64(v2, 40001) && ((v2 < (-40001L)) | (40001L <= v2)))) {
            return monitor->fail(monitor, 0, 1);
        }
        i64 v3 = in0[is_outside_i64(v2, 0x8000000000000000) ? where_i64(v2 < 0L, v2 + 40001L, v2) : v2];
        i64 v4 = v2 + 1L;
        if (RARELY(40001L <= v4)) {
            return monitor->fail(monitor, 0, 1);
        }
        i64 v5 = in0[is_outside_i64(v4, 0x8000000000000000) ? where_i64(v4 < 0L, v2 + 40002L, v4) : v4];
        i64 v6 = is_outside_i64(v3, 319324) ? maximum_i64(minimum_i64(maximum_i64(where_i64(v3 < 0L, v3 + 319323L, v3), -1L), 319323L), 0L) : v3;
        i64 v7 = v1;
        for (i64 j = 0L, j_stop = maximum_i64((is_outside_i64(v5, 319324) ? minimum_i64(maximum_i64(where_i64(v5 < 0L, v5 + 319323L, v5), -1L), 319323L) : v5) - v6, 0L); j < j_stop; j++) {
            if (__builtin_expect_with_probability((until_poll -= 1) < 0, 1, 0)) {
                if (monitor->poll(monitor, 0)) return;
                until_poll = 1048576;
            }
            i64 v8 = in1[v6 + j];
            // line 33: if depth[other] < 0:
            if (RARELY(is_outside_i64(v8, 40000) && ((v8 < (-40000L)) | (40000L <= v8)))) {
                return monitor->fail(monitor, 0, 2);
            }
            i64 v9 = is_outside_i64(v8, 0x8000000000000000) ? where_i64(v8 < 0L, v8 + 40000L, v8) : v8;
            if (out0[v9] < 0L) {
                // line 34: depth[other] = depth[node] + 1
                if (RARELY(v2 < (-40000L))) {
                    return monitor->fail(monitor, 0, 2);
                }
                out0[v9] = out0[is_outside_i64(v2, 0x8000000000000000) ? where_i64(v2 < 0L, v2 + 40000L, v2) : v2] + 1L;
                // line 35: queue[tail] = other
                if (RARELY(40000L <= v7)) {
                    return monitor->fail(monitor, 0, 2);
                }
                out1[v7] = v8;
                // line 36: tail += 1
                v7 = v7 + 1L;
            }
        }
        // line 32: for other in neighbours[starts[node] : starts[node + 1]]:
        v0 = v0 + 1L;
        v1 = v7;
    }
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (i64 *)operands[0],
        (i64 *)operands[1],
        (const i64 *)operands[2],
        (const i64 *)operands[3],
        (Monitor *)operands[4]);
}
