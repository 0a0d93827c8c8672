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
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE i64x1 bitwise_or_i64x1(i64x1 a, i64x1 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x2(i64x2 v) {
    return bitwise_or_i64x1((i64x1){v[0]}, (i64x1){v[1]});
}

INLINE i64x2 bitwise_or_i64x2(i64x2 a, i64x2 b) { return a | b; }

INLINE i64x2 high_half_i64x4(i64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { i64x4 whole; i64x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i64x2 low_half_i64x4(i64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { i64x4 whole; i64x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x4(i64x4 v) {
    return across_bitwise_or_i64x2(bitwise_or_i64x2(low_half_i64x4(v), high_half_i64x4(v)));
}

INLINE i64x4 bitwise_or_i64x4(i64x4 a, i64x4 b) { return a | b; }

INLINE i64x4 high_half_i64x8(i64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { i64x8 whole; i64x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i64x4 low_half_i64x8(i64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { i64x8 whole; i64x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x8(i64x8 v) {
    return across_bitwise_or_i64x4(bitwise_or_i64x4(low_half_i64x8(v), high_half_i64x8(v)));
}

// Whether any lane of a mask is set.
INLINE int any_i64x8(i64x8 mask) {
#if HAS_AVX512
    u64 lanes;
    __asm__("vpmovb2m %1, %0" : "=k"(lanes) : "v"(mask));
    return lanes != 0;
#else
    return across_bitwise_or_i64x8(mask)[0] != 0;
#endif
}

// One bit for each lane, the first lowest.
INLINE u64 lane_bits_boolx8(boolx8 mask) {
#if HAS_AVX512
    u16 lanes;
    __asm__("vpmovq2m %1, %0" : "=k"(lanes) : "v"(mask));
    return lanes;
#else
    u64 lanes = 0;
    for (int i = 0; i < 8; i++) lanes |= (u64)(mask[i] & 1) << i;
    return lanes;
#endif
}

INLINE int any_boolx8(boolx8 mask) {
#if HAS_AVX2
    return lane_bits_boolx8(mask) != 0;
#else
    return any_i64x8(mask);
#endif
}

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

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

INLINE i64x8 minimum_i64x8(i64x8 a, i64x8 b) { return select_i64x8((i64x8)(a < b), a, b); }

INLINE void scatter_where_f64x8(f64 *p, f64x8 v, i64x8 offsets, boolx8 mask) {
    for (u64 left = lane_bits_boolx8(mask); left; left &= left - 1) {
        const int i = __builtin_ctzll(left);
        p[offsets[i]] = v[i];
    }
}

INLINE boolx8 splat_boolx8(_Bool x) { return (boolx8){0} - (i64)x; }

// The length of range(start, stop, step), for a positive step.
INLINE u64 steps_between_i64(i64 start, i64 stop, u64 step) {
    return start < stop ? ((u64)stop - (u64)start - 1) / step + 1 : 0;
}

INLINE void store_spaced_f64x8(f64 *p, f64x8 v, i64 spacing) {
    _Pragma("GCC unroll 8") for (int i = 0; i < 8; i++) p[i * spacing] = v[i];
}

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
    const f64 *restrict in0,
    f64 *restrict out0,
    const f64 *restrict in1,
    f64 *restrict out1,
    Monitor *monitor,
    i64 start,
    i64 stop,
    i64 begin,
    i64 end) {
    i64 until_poll = 1048576;
    i64 first = start + begin * 64L, last = stop;
    if (steps_between_i64(first, last, 8) > (u64)(end - begin) * 8) last = start + end * 64L;
    {
        {
            u64 i_left = steps_between_i64(first, last, 8);
            i64 i = first;
            for (; i_left >= 8; i_left -= 8, i += 64) {
                if (__builtin_expect_with_probability((until_poll -= 1751800) < 0, 1, 0)) {
                    if (monitor->poll(monitor, begin)) return;
                    until_poll = 1048576;
                }
                // line 73: for k in range(1, n):
                for (i64 j = 1L; j < 2500L; j++) {
                    // line 74: w = lower[:, k] / middle[:, k - 1]
                    i64 v1 = j - 1L;
                    boolx8 live2 = splat_boolx8(1);
                    {
                        const i64x8 k_stop = minimum_i64x8((splat_i64x8(i + 8L) + iota_i64x8() * 8L), splat_i64x8(700L));
                        for (i64 k = i;; k += 1) {
                            live2 &= less_i64x8(splat_i64x8(k) + iota_i64x8() * 8L, k_stop);
                            if (!any_boolx8(live2)) break;
                            f64x8 v3 = gather_where_f64x8(in0, iota_i64x8() * 20000L + k * 2500L + j, live2) / gather_where_f64x8(out0, iota_i64x8() * 20000L + k * 2500L + v1, live2);
                            // line 75: middle[:, k] -= w * upper[:, k - 1]
                            scatter_where_f64x8(out0, gather_where_f64x8(out0, iota_i64x8() * 20000L + k * 2500L + j, live2) - (v3 * gather_where_f64x8(in1, iota_i64x8() * 20000L + k * 2500L + v1, live2)), iota_i64x8() * 20000L + k * 2500L + j, live2);
                            // line 76: rhs[:, k] -= w * rhs[:, k - 1]
                            scatter_where_f64x8(out1, gather_where_f64x8(out1, iota_i64x8() * 20000L + k * 2500L + j, live2) - (v3 * gather_where_f64x8(out1, iota_i64x8() * 20000L + k * 2500L + v1, live2)), iota_i64x8() * 20000L + k * 2500L + j, live2);
                        }
                    }
                }
            }
            if (i_left) {
                if (__builtin_expect_with_probability((until_poll -= 1751800) < 0, 1, 0)) {
                    if (monitor->poll(monitor, begin)) return;
                    until_poll = 1048576;
                }
                boolx8 live4 = first_lanes_boolx8(i_left);
                // line 73: for k in range(1, n):
                for (i64 j = 1L; j < 2500L; j++) {
                    // line 74: w = lower[:, k] / middle[:, k - 1]
                    i64 v5 = j - 1L;
                    boolx8 live6 = live4 & splat_boolx8(1);
                    {
                        const i64x8 k_stop = minimum_i64x8((splat_i64x8(i + 8L) + iota_i64x8() * 8L), splat_i64x8(700L));
                        for (i64 k = i;; k += 1) {
                            live6 &= less_i64x8(splat_i64x8(k) + iota_i64x8() * 8L, k_stop);
                            if (!any_boolx8(live6)) break;
                            f64x8 v7 = gather_where_f64x8(in0, iota_i64x8() * 20000L + k * 2500L + j, live6) / gather_where_f64x8(out0, iota_i64x8() * 20000L + k * 2500L + v5, live6);
                            // line 75: middle[:, k] -= w * upper[:, k - 1]
                            scatter_where_f64x8(out0, gather_where_f64x8(out0, iota_i64x8() * 20000L + k * 2500L + j, live6) - (v7 * gather_where_f64x8(in1, iota_i64x8() * 20000L + k * 2500L + v5, live6)), iota_i64x8() * 20000L + k * 2500L + j, live6);
                            // line 76: rhs[:, k] -= w * rhs[:, k - 1]
                            scatter_where_f64x8(out1, gather_where_f64x8(out1, iota_i64x8() * 20000L + k * 2500L + j, live6) - (v7 * gather_where_f64x8(out1, iota_i64x8() * 20000L + k * 2500L + v5, live6)), iota_i64x8() * 20000L + k * 2500L + j, live6);
                        }
                    }
                }
            }
        }
    }
}

struct shared0_values { i64 start; i64 stop; };

static void shared0(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const struct shared0_values *values = (const void *)parameters;
    shared0_steps(
        (const f64 *)operands[0],
        (f64 *)operands[1],
        (const f64 *)operands[2],
        (f64 *)operands[3],
        (Monitor *)operands[4],
        values->start,
        values->stop,
        begin,
        end);
}

static void shared9_steps(
    f64 *restrict out1,
    const f64 *restrict in1,
    f64 *restrict out0,
    Monitor *monitor,
    i64 start,
    i64 stop,
    i64 begin,
    i64 end) {
    i64 until_poll = 1048576;
    i64 first = start + begin * 64L, last = stop;
    if (steps_between_i64(first, last, 8) > (u64)(end - begin) * 8) last = start + end * 64L;
    {
        {
            u64 i_left = steps_between_i64(first, last, 8);
            i64 i = first;
            for (; i_left >= 8; i_left -= 8, i += 64) {
                if (__builtin_expect_with_probability((until_poll -= 1751800) < 0, 1, 0)) {
                    if (monitor->poll(monitor, begin)) return;
                    until_poll = 1048576;
                }
                // line 78: for k in range(n - 2, -1, -1):
                for (i64 j = 2498L; j > -1L; j--) {
                    // line 79: rhs[:, k] = (rhs[:, k] - upper[:, k] * rhs[:, k + 1]) / middle[:, k]
                    i64 v10 = j + 1L;
                    boolx8 live11 = splat_boolx8(1);
                    {
                        const i64x8 k_stop = minimum_i64x8((splat_i64x8(i + 8L) + iota_i64x8() * 8L), splat_i64x8(700L));
                        for (i64 k = i;; k += 1) {
                            live11 &= less_i64x8(splat_i64x8(k) + iota_i64x8() * 8L, k_stop);
                            if (!any_boolx8(live11)) break;
                            scatter_where_f64x8(out1, (gather_where_f64x8(out1, iota_i64x8() * 20000L + k * 2500L + j, live11) - (gather_where_f64x8(in1, iota_i64x8() * 20000L + k * 2500L + j, live11) * gather_where_f64x8(out1, iota_i64x8() * 20000L + k * 2500L + v10, live11))) / gather_where_f64x8(out0, iota_i64x8() * 20000L + k * 2500L + j, live11), iota_i64x8() * 20000L + k * 2500L + j, live11);
                        }
                    }
                }
            }
            if (i_left) {
                if (__builtin_expect_with_probability((until_poll -= 1751800) < 0, 1, 0)) {
                    if (monitor->poll(monitor, begin)) return;
                    until_poll = 1048576;
                }
                boolx8 live12 = first_lanes_boolx8(i_left);
                // line 78: for k in range(n - 2, -1, -1):
                for (i64 j = 2498L; j > -1L; j--) {
                    // line 79: rhs[:, k] = (rhs[:, k] - upper[:, k] * rhs[:, k + 1]) / middle[:, k]
                    i64 v13 = j + 1L;
                    boolx8 live14 = live12 & splat_boolx8(1);
                    {
                        const i64x8 k_stop = minimum_i64x8((splat_i64x8(i + 8L) + iota_i64x8() * 8L), splat_i64x8(700L));
                        for (i64 k = i;; k += 1) {
                            live14 &= less_i64x8(splat_i64x8(k) + iota_i64x8() * 8L, k_stop);
                            if (!any_boolx8(live14)) break;
                            scatter_where_f64x8(out1, (gather_where_f64x8(out1, iota_i64x8() * 20000L + k * 2500L + j, live14) - (gather_where_f64x8(in1, iota_i64x8() * 20000L + k * 2500L + j, live14) * gather_where_f64x8(out1, iota_i64x8() * 20000L + k * 2500L + v13, live14))) / gather_where_f64x8(out0, iota_i64x8() * 20000L + k * 2500L + j, live14), iota_i64x8() * 20000L + k * 2500L + j, live14);
                        }
                    }
                }
            }
        }
    }
}

struct shared9_values { i64 start; i64 stop; };

static void shared9(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const struct shared9_values *values = (const void *)parameters;
    shared9_steps(
        (f64 *)operands[0],
        (const f64 *)operands[1],
        (f64 *)operands[2],
        (Monitor *)operands[3],
        values->start,
        values->stop,
        begin,
        end);
}

static void run_nest(
    const f64 *restrict in0,
    f64 *restrict out0,
    const f64 *restrict in1,
    f64 *restrict out1,
    Monitor *monitor) {
    // line 74: w = lower[:, k] / middle[:, k - 1]
    {
        char *const pointers[] = {(char *)in0, (char *)out0, (char *)in1, (char *)out1, (char *)monitor};
        const struct shared0_values values = {0L, 700L};
        const i64 programs = (88UL + 7) / 8;
        if (monitor->share(monitor, shared0, pointers, (const i64 *)&values, programs) || monitor->poll(monitor, 0)) return;
    }
    // line 77: rhs[:, -1] /= middle[:, -1]
    {
        {
            u64 i_left = 700UL;
            i64 i = 0L;
            for (; i_left >= 8; i_left -= 8, i += 8) {
                store_spaced_f64x8(&out1[i * 2500L + 2499L], load_spaced_f64x8(&out1[i * 2500L + 2499L], 2500) / load_spaced_f64x8(&out0[i * 2500L + 2499L], 2500), 2500);
            }
            {
                boolx8 live8 = first_lanes_boolx8(4);
                scatter_where_f64x8(out1, gather_where_f64x8(out1, iota_i64x8() * 2500L + i * 2500L + 2499L, live8) / gather_where_f64x8(out0, iota_i64x8() * 2500L + i * 2500L + 2499L, live8), iota_i64x8() * 2500L + i * 2500L + 2499L, live8);
            }
        }
    }
    // line 79: rhs[:, k] = (rhs[:, k] - upper[:, k] * rhs[:, k + 1]) / middle[:, k]
    {
        char *const pointers[] = {(char *)out1, (char *)in1, (char *)out0, (char *)monitor};
        const struct shared9_values values = {0L, 700L};
        const i64 programs = (88UL + 7) / 8;
        if (monitor->share(monitor, shared9, pointers, (const i64 *)&values, programs) || monitor->poll(monitor, 0)) return;
    }
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const f64 *)operands[0],
        (f64 *)operands[1],
        (const f64 *)operands[2],
        (f64 *)operands[3],
        (Monitor *)operands[4]);
}
