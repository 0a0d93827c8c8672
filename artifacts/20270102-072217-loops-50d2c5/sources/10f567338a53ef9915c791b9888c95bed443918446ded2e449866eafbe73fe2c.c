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

typedef i64 boolx8 __attribute__((vector_size(64)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE boolx8 less_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE boolx8 first_lanes_boolx8(int64_t n) { return less_i64x8(iota_i64x8(), splat_i64x8(n < 0 ? 0 : n > 8 ? 8 : n)); }

// The offsets go through memory, which is quicker than taking lanes out or AMD's gather instruction.
INLINE f64x8 gather_f64x8(const f64 *p, i64x8 offsets) {
    __asm__("" : "+m"(offsets));
    return (f64x8){p[offsets[0]], p[offsets[1]], p[offsets[2]], p[offsets[3]], p[offsets[4]], p[offsets[5]], p[offsets[6]], p[offsets[7]]};
}

INLINE i64x8 select_i64x8(i64x8 mask, i64x8 a, i64x8 b) { return (i64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 where_i64x8(boolx8 mask, i64x8 a, i64x8 b) { return select_i64x8(to_i64_i64x8(mask), a, b); }

// The other lanes read the array's first element.
INLINE f64x8 gather_where_f64x8(const f64 *p, i64x8 offsets, boolx8 mask) {
    return gather_f64x8(p, where_i64x8(mask, offsets, (i64x8){0}));
}

INLINE f64x8 load_spaced_f64x8(const f64 *p, i64 spacing) { return (f64x8){p[0 * spacing], p[1 * spacing], p[2 * spacing], p[3 * spacing], p[4 * spacing], p[5 * spacing], p[6 * spacing], p[7 * spacing]}; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 sqrt_f64x8(f64x8 x) {
#if HAS_AVX512
    __asm__("vsqrtpd %1, %0" : "=v"(x) : "v"(x));
#elif 0
    __asm__("fsqrt %0.2d, %1.2d" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 8; i++) x[i] = __builtin_sqrt(x[i]);
#endif
    return x;
}

// The length of range(start, stop, step), for a positive step.
INLINE u64 steps_between_i64(i64 start, i64 stop, u64 step) {
    return start < stop ? ((u64)stop - (u64)start - 1) / step + 1 : 0;
}

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE void store_part_f64x8(f64 *p, f64x8 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+m"(*(f64 (*)[8])p) : "v"(pad_f64x8(v)), "Yk"(first_bits_u64x8(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const f64 *from = (const f64 *)&v;
    _Pragma("GCC unroll 7") for (int count = 8; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

#ifndef MONITOR_DECLARED
#define MONITOR_DECLARED
typedef struct Monitor {
    void (*fail)(struct Monitor *, int64_t program, int failure);
    int (*poll)(struct Monitor *, int64_t program);
    int (*share)(struct Monitor *, void (*body)(char *const *, const int64_t *, int64_t, int64_t, char *),
                 char *const *operands, const int64_t *parameters, int64_t programs);
} Monitor;
#endif

static void shared0_steps(
    f64 *restrict out0,
    Monitor *monitor,
    i64 start,
    i64 stop,
    i64 begin,
    i64 end) {
    i64 first = start + begin * 1L, last = stop;
    if (steps_between_i64(first, last, 1) > (u64)(end - begin) * 1) last = start + end * 1L;
    for (i64 i = first, i_stop = last; i < i_stop; i++) {
        // line 66: for i in range(n - 1):
        {
            {
                u64 j_left = 1500UL;
                i64 j = 0L;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    store_f64x8(&out0[i * 1500L + j], splat_f64x8(0.0));
                }
                {
                    boolx8 live1 = first_lanes_boolx8(4);
                    store_part_f64x8(&out0[i * 1500L + j], splat_f64x8(0.0), 4);
                }
            }
        }
    }
}

struct shared0_values { i64 start; i64 stop; };

static void shared0(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const struct shared0_values *values = (const void *)parameters;
    shared0_steps(
        (f64 *)operands[0],
        (Monitor *)operands[1],
        values->start,
        values->stop,
        begin,
        end);
}

static void shared2_steps(
    const f64 *restrict in0,
    f64 *restrict out0,
    Monitor *monitor,
    i64 start,
    i64 stop,
    i64 begin,
    i64 end) {
    i64 until_poll = 1048576;
    i64 first = start + begin * 1L, last = stop;
    if (steps_between_i64(first, last, 1) > (u64)(end - begin) * 1) last = start + end * 1L;
    for (i64 i = first, i_stop = last; i < i_stop; i++) {
        if (__builtin_expect_with_probability((until_poll -= 4097) < 0, 1, 0)) {
            if (monitor->poll(monitor, begin)) return;
            until_poll = 1048576;
        }
        // line 67: distance[i, i + 1 :] = np.sqrt(((x[i + 1 :] - x[i]) ** 2).sum(axis=1))
        i64 v3 = i + 1L;
        {
            {
                u64 j_left = steps_between_i64(0L, 1499L - i, 1);
                i64 j = 0L;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    f64x8 v4 = splat_f64x8(0.0);
                    f64x8 sum5_total = splat_f64x8(-0.0f), sum5_error = splat_f64x8(-0.0f);
                    int sum5_terms = 0;
                    for (i64 k = 0L; k < 24L; k++) {
                        f64x8 v6 = load_spaced_f64x8(&in0[(j + v3) * 24L + k], 24) - splat_f64x8(in0[i * 24 + k]);
                        v4 = (v6 * v6) + v4;
                        if (++sum5_terms == 16) {
                            const f64x8 next = sum5_total + v4, taken = next - sum5_total;
                            sum5_error += (sum5_total - (next - taken)) + (v4 - taken), sum5_total = next;
                            v4 = splat_f64x8(-0.0f), sum5_terms = 0;
                        }
                    }
                    v4 = sum5_total + (v4 + where_f64x8(equal_f64x8(sum5_error, sum5_error), sum5_error, splat_f64x8(-0.0f)));
                    store_f64x8(&out0[i * 1500L + (j + v3)], sqrt_f64x8(v4));
                }
                if (j_left) {
                    boolx8 live7 = first_lanes_boolx8(j_left);
                    f64x8 v8 = splat_f64x8(0.0);
                    f64x8 sum9_total = splat_f64x8(-0.0f), sum9_error = splat_f64x8(-0.0f);
                    int sum9_terms = 0;
                    for (i64 k = 0L; k < 24L; k++) {
                        f64x8 v10 = gather_where_f64x8(in0, iota_i64x8() * 24L + (j + v3) * 24L + k, live7) - splat_f64x8(in0[i * 24 + k]);
                        v8 = (v10 * v10) + v8;
                        if (++sum9_terms == 16) {
                            const f64x8 next = sum9_total + v8, taken = next - sum9_total;
                            sum9_error += (sum9_total - (next - taken)) + (v8 - taken), sum9_total = next;
                            v8 = splat_f64x8(-0.0f), sum9_terms = 0;
                        }
                    }
                    v8 = sum9_total + (v8 + where_f64x8(equal_f64x8(sum9_error, sum9_error), sum9_error, splat_f64x8(-0.0f)));
                    store_part_f64x8(&out0[i * 1500L + (j + v3)], sqrt_f64x8(v8), j_left);
                }
            }
        }
    }
}

struct shared2_values { i64 start; i64 stop; };

static void shared2(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const struct shared2_values *values = (const void *)parameters;
    shared2_steps(
        (const f64 *)operands[0],
        (f64 *)operands[1],
        (Monitor *)operands[2],
        values->start,
        values->stop,
        begin,
        end);
}

static void run_nest(
    f64 *restrict out0,
    const f64 *restrict in0,
    Monitor *monitor) {
    // line 66: for i in range(n - 1):
    {
        char *const pointers[] = {(char *)out0, (char *)monitor};
        const struct shared0_values values = {0L, 1500L};
        const i64 programs = (1500UL + 0) / 1;
        if (monitor->share(monitor, shared0, pointers, (const i64 *)&values, programs) || monitor->poll(monitor, 0)) return;
    }
    {
        char *const pointers[] = {(char *)in0, (char *)out0, (char *)monitor};
        const struct shared2_values values = {0L, 1499L};
        const i64 programs = (1499UL + 0) / 1;
        if (monitor->share(monitor, shared2, pointers, (const i64 *)&values, programs) || monitor->poll(monitor, 0)) return;
    }
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (f64 *)operands[0],
        (const f64 *)operands[1],
        (Monitor *)operands[2]);
}
