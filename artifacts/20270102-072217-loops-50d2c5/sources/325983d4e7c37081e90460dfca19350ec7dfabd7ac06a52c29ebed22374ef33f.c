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
    f64 *restrict out0,
    Monitor *monitor) {
    i64 until_poll = 1048576;
    // line 53: for root in range(n // 2 - 1, -1, -1):
    for (i64 i = 5999L; i > -1L; i--) {
        // line 41: while 2 * root + 1 < end:
        i64 v0 = i;
        for (i64 j = 0L; j < 9223372036854775807L; j++) {
            if (__builtin_expect_with_probability((until_poll -= 1) < 0, 1, 0)) {
                if (monitor->poll(monitor, 0)) return;
                until_poll = 1048576;
            }
            i64 v1 = (2L * v0) + 1L;
            if (!(v1 < 12000L)) {
                break;
            }
            // line 43: if child + 1 < end and a[child] < a[child + 1]:
            i64 v2 = v1 + 1L;
            _Bool v3 = 0;
            if (v2 < 12000L) {
                v3 = out0[v1] < out0[v2];
            }
            i64 v4 = where_i64(v3, v2, v1);
            // line 45: if a[root] >= a[child]:
            f64 v5 = out0[v0];
            f64 v6 = out0[v4];
            if (v6 <= v5) {
                break;
            }
            // line 47: a[root], a[child] = a[child], a[root]
            out0[v0] = v6;
            out0[v4] = v5;
            v0 = v4;
        }
    }
    // line 55: for end in range(n - 1, 0, -1):
    for (i64 i = 11999L; i > 0L; i--) {
        // line 56: a[0], a[end] = a[end], a[0]
        f64 v7 = out0[0];
        out0[0] = out0[i];
        out0[i] = v7;
        // line 41: while 2 * root + 1 < end:
        i64 v8 = 0L;
        for (i64 j = 0L; j < 9223372036854775807L; j++) {
            if (__builtin_expect_with_probability((until_poll -= 1) < 0, 1, 0)) {
                if (monitor->poll(monitor, 0)) return;
                until_poll = 1048576;
            }
            i64 v9 = (2L * v8) + 1L;
            if (!(v9 < i)) {
                break;
            }
            // line 43: if child + 1 < end and a[child] < a[child + 1]:
            i64 v10 = v9 + 1L;
            _Bool v11 = 0;
            if (v10 < i) {
                v11 = out0[v9] < out0[v10];
            }
            i64 v12 = where_i64(v11, v10, v9);
            // line 45: if a[root] >= a[child]:
            f64 v13 = out0[v8];
            f64 v14 = out0[v12];
            if (v14 <= v13) {
                break;
            }
            // line 47: a[root], a[child] = a[child], a[root]
            out0[v8] = v14;
            out0[v12] = v13;
            v8 = v12;
        }
    }
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (f64 *)operands[0],
        (Monitor *)operands[1]);
}
