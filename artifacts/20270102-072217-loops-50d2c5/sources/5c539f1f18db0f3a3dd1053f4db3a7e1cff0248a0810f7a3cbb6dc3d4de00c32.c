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

INLINE f64 absolute_f64(f64 x) { return __builtin_fabs(x); }

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

// The length of range(start, stop, step), for a positive step.
INLINE u64 steps_between_i64(i64 start, i64 stop, u64 step) {
    return start < stop ? ((u64)stop - (u64)start - 1) / step + 1 : 0;
}

INLINE void store_i64x8(i64 *p, i64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

#ifndef MONITOR_DECLARED
#define MONITOR_DECLARED
typedef struct Monitor {
    void (*fail)(struct Monitor *, int64_t program, int failure);
    int (*poll)(struct Monitor *, int64_t program);
    int (*share)(struct Monitor *, void (*body)(char *const *, const int64_t *, int64_t, int64_t, char *),
                 char *const *operands, const int64_t *parameters, int64_t programs);
} Monitor;
#endif

static void shared1_steps(
    const f64 *restrict in1,
    i64 *restrict out0,
    Monitor *monitor,
    f64 v0,
    i64 start,
    i64 stop,
    i64 begin,
    i64 end) {
    i64 first = start + begin * 1L, last = stop;
    if (steps_between_i64(first, last, 1) > (u64)(end - begin) * 1) last = start + end * 1L;
    for (i64 i = first, i_stop = last; i < i_stop; i++) {
        // line 86: for t in range(steps.shape[1]):
        f64 v2 = 0.0;
        for (i64 j = 0L; j < 500L; j++) {
            // line 87: position += steps[walker, t]
            f64 v3 = v2 + in1[i * 500 + j];
            // line 88: if abs(position) > barrier:
            if (v0 < absolute_f64(v3)) {
                // line 89: times[walker] = t
                out0[i] = j;
                v2 = v3;
                break;
            }
            v2 = v3;
        }
    }
}

struct shared1_values { f64 v0; i64 start; i64 stop; };

static void shared1(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const struct shared1_values *values = (const void *)parameters;
    shared1_steps(
        (const f64 *)operands[0],
        (i64 *)operands[1],
        (Monitor *)operands[2],
        values->v0,
        values->start,
        values->stop,
        begin,
        end);
}

static void run_nest(
    const f64 *restrict in0,
    i64 *restrict out0,
    const f64 *restrict in1,
    Monitor *monitor) {
    // line 84: for walker in range(len(steps)):
    f64 v0 = in0[0];
    {
        {
            u64 i_left = 2000UL;
            i64 i = 0L;
            for (; i_left >= 8; i_left -= 8, i += 8) {
                store_i64x8(&out0[i], splat_i64x8(-1L));
            }
        }
    }
    {
        char *const pointers[] = {(char *)in1, (char *)out0, (char *)monitor};
        const struct shared1_values values = {v0, 0L, 2000L};
        const i64 programs = (2000UL + 0) / 1;
        if (monitor->share(monitor, shared1, pointers, (const i64 *)&values, programs) || monitor->poll(monitor, 0)) return;
    }
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const f64 *)operands[0],
        (i64 *)operands[1],
        (const f64 *)operands[2],
        (Monitor *)operands[3]);
}
