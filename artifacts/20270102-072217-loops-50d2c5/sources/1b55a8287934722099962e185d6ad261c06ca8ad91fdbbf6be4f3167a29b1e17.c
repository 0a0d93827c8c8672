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

typedef f64 f64x8 __attribute__((vector_size(64)));

INLINE f64 absolute_f64(f64 x) { return __builtin_fabs(x); }

INLINE _Bool is_outside_i64(i64 index, u64 limit) {
    return __builtin_expect_with_probability((u64)index >= limit, 1, 0);
}

INLINE i64 minimum_i64(i64 a, i64 b) { return a < b ? a : b; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f64 where_f64(_Bool condition, f64 a, f64 b) { return condition ? a : b; }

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
    const f64 *restrict in0,
    f64 *restrict out0,
    const i64 *restrict in1,
    const f64 *restrict in2,
    const i64 *restrict in3,
    const f64 *restrict in4,
    i64 *restrict out1,
    Monitor *monitor) {
    i64 until_poll = 1048576;
    // line 164: for sweep in range(1000):
    f64 v0 = in0[0];
    {
        {
            u64 i_left = 2000UL;
            i64 i = 0L;
            for (; i_left >= 8; i_left -= 8, i += 8) {
                store_f64x8(&out0[i], splat_f64x8(0.0));
            }
        }
    }
    _Bool v1 = 0;
    i64 v2 = 0L;
    for (i64 i = 0L; i < 1000L; i++) {
        // line 166: for row in range(len(b)):
        f64 v3 = 0.0;
        for (i64 j = 0L; j < 2000L; j++) {
            // line 168: for k in range(starts[row], starts[row + 1]):
            i64 v4 = in1[j];
            i64 v5 = in1[j + 1L];
            i64 v6 = minimum_i64(v5 - 1L, 9223372036854775806L);
            if (RARELY((v4 < v5) & ((is_outside_i64(v4, 14230) && ((v4 < (-14230L)) | (14230L <= v4))) | (is_outside_i64(v6, 14230) && ((v6 < (-14230L)) | (14230L <= v6)))))) {
                return monitor->fail(monitor, 0, 1);
            }
            f64 v7 = 1.0;
            f64 v8 = in2[j];
            for (i64 k = v4, k_stop = v5; k < k_stop; k++) {
                if (__builtin_expect_with_probability((until_poll -= 1) < 0, 1, 0)) {
                    if (monitor->poll(monitor, 0)) return;
                    until_poll = 1048576;
                }
                // line 169: if columns[k] == row:
                i64 v9 = is_outside_i64(k, 0x8000000000000000) ? where_i64(k < 0L, k + 14230L, k) : k;
                i64 v10 = in3[v9];
                if (v10 == j) {
                    // line 170: diagonal = entries[k]
                    v7 = in4[v9];
                }
                else {
                    // line 172: total -= entries[k] * x[columns[k]]
                    if (RARELY(is_outside_i64(v10, 2000) && ((v10 < (-2000L)) | (2000L <= v10)))) {
                        return monitor->fail(monitor, 0, 2);
                    }
                    v8 = v8 - (in4[v9] * out0[is_outside_i64(v10, 0x8000000000000000) ? where_i64(v10 < 0L, v10 + 2000L, v10) : v10]);
                }
            }
            // line 173: largest = max(largest, abs(total / diagonal - x[row]))
            f64 v11 = v8 / v7;
            f64 v12 = absolute_f64(v11 - out0[j]);
            // line 174: x[row] = total / diagonal
            out0[j] = v11;
            v3 = where_f64(v3 < v12, v12, v3);
        }
        // line 175: if largest < tolerance:
        _Bool v13 = v3 < v0;
        // line 176: return x, sweep + 1
        i64 v14 = i + 1L;
        // line 175: if largest < tolerance:
        _Bool v15 = v13 | v1;
        if (v13) {
            v1 = v15;
            v2 = v14;
            break;
        }
        v1 = v15;
    }
    // line 177: raise RuntimeError("no convergence")
    if (RARELY(!v1)) {
        return monitor->fail(monitor, 0, 3);
    }
    out1[0] = v2;
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const f64 *)operands[0],
        (f64 *)operands[1],
        (const i64 *)operands[2],
        (const f64 *)operands[3],
        (const i64 *)operands[4],
        (const f64 *)operands[5],
        (i64 *)operands[6],
        (Monitor *)operands[7]);
}
