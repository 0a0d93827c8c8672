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
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef f64 f64x4 __attribute__((vector_size(32)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE f64x2 add_f64x2(f64x2 a, f64x2 b) { return a + b; }

#if defined(__clang__)
#define shuffle_f64x2(a, b, ...) __builtin_shufflevector((f64x2)(a), (f64x2)(b), __VA_ARGS__)
#else
#define shuffle_f64x2(a, b, ...) __builtin_shuffle((f64x2)(a), (f64x2)(b), (i64x2){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x2(f64x2 v) {
    return (f64x1){add_f64x2(v, shuffle_f64x2(v, v, 0 ^ 1, 1 ^ 1))[0]};
}

INLINE f64x2 high_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x2 low_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x4(f64x4 v) {
    return across_add_f64x2(add_f64x2(low_half_f64x4(v), high_half_f64x4(v)));
}

INLINE f64x4 add_f64x4(f64x4 a, f64x4 b) { return a + b; }

INLINE f64x4 high_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x4 low_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x8(f64x8 v) {
    return across_add_f64x4(add_f64x4(low_half_f64x8(v), high_half_f64x8(v)));
}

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

INLINE _Bool is_outside_i64(i64 index, u64 limit) {
    return __builtin_expect_with_probability((u64)index >= limit, 1, 0);
}

INLINE boolx8 less_equal_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a <= b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE i64x8 load_i64x8(const i64 *p) { i64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE i64x8 unpad_i64x8(i64x8 v) {
    union { i64x8 whole; i64x8 part; } u = {v};
    return u.part;
}

INLINE i64x8 load_part_i64x8(const i64 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    i64x8 v;
    __asm__("vmovdqu64 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const i64 (*)[8])p), "Yk"(first_bits_u64x8(n)));
    return unpad_i64x8(v);
#elif HAS_AVX512 && !SANITIZED
    i64x8 v;
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const i64 (*)[8])p), "x"(iota_i64x8() < (i64)n));
    return v;
#else
    i64x8 v = {0};
    for (int64_t i = 0; i < n && i < 8; i++) v[i] = p[i];
    return v;
#endif
}

INLINE i64 maximum_i64(i64 a, i64 b) { return a > b ? a : b; }

INLINE i64 minimum_i64(i64 a, i64 b) { return a < b ? a : b; }

INLINE boolx8 splat_boolx8(_Bool x) { return (boolx8){0} - (i64)x; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

// The length of range(start, stop, step), for a positive step.
INLINE u64 steps_between_i64(i64 start, i64 stop, u64 step) {
    return start < stop ? ((u64)stop - (u64)start - 1) / step + 1 : 0;
}

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE boolx8 select_boolx8(i64x8 mask, boolx8 a, boolx8 b) { return (boolx8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE boolx8 where_boolx8(boolx8 mask, boolx8 a, boolx8 b) { return select_boolx8(to_i64_i64x8(mask), a, b); }

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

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

static void shared0_steps(
    const i64 *restrict in0,
    const i64 *restrict in1,
    f64 *restrict out0,
    f64 *restrict out1,
    Monitor *monitor,
    i64 start,
    i64 stop,
    i64 begin,
    i64 end) {
    i64 until_poll = 1048576;
    i64 first = start + begin * 1L, last = stop;
    if (steps_between_i64(first, last, 1) > (u64)(end - begin) * 1) last = start + end * 1L;
    for (i64 j = first, j_stop = last; j < j_stop; j++) {
        if (__builtin_expect_with_probability((until_poll -= 8193) < 0, 1, 0)) {
            if (monitor->poll(monitor, begin)) return;
            until_poll = 1048576;
        }
        // line 49: gathered[page] = rank[links[starts[page] : starts[page + 1]]].sum()
        i64 v1 = in0[j];
        i64 v2 = in0[j + 1L];
        i64 v3 = is_outside_i64(v1, 100289) ? maximum_i64(minimum_i64(maximum_i64(where_i64(v1 < 0L, v1 + 100288L, v1), -1L), 100288L), 0L) : v1;
        i64 v4 = maximum_i64((is_outside_i64(v2, 100289) ? minimum_i64(maximum_i64(where_i64(v2 < 0L, v2 + 100288L, v2), -1L), 100288L) : v2) - v3, 0L);
        _Bool v5 = 0;
        {
            boolx8 v6 = splat_boolx8(0);
            {
                u64 k_left = steps_between_i64(0L, v4, 1);
                i64 k = 0L;
                for (; k_left >= 8; k_left -= 8, k += 8) {
                    i64x8 v7 = load_i64x8(&in1[k + v3]);
                    v6 = ((less_i64x8(v7, splat_i64x8(-5000L))) | (less_equal_i64x8(splat_i64x8(5000L), v7))) | v6;
                }
                if (k_left) {
                    boolx8 live8 = first_lanes_boolx8(k_left);
                    i64x8 v9 = load_part_i64x8(&in1[k + v3], k_left);
                    v6 = where_boolx8(live8, (less_i64x8(v9, splat_i64x8(-5000L))) | (less_equal_i64x8(splat_i64x8(5000L), v9)), splat_boolx8(0)) | v6;
                }
            }
            v5 = any_boolx8(v6) | v5;
        }
        if (RARELY(v5)) {
            return monitor->fail(monitor, begin, 1);
        }
        f64 v10 = 0.0;
        {
            f64x8 v11 = splat_f64x8(-0.0f);
            f64x8 sum12_total = splat_f64x8(-0.0f), sum12_error = splat_f64x8(-0.0f);
            int sum12_terms = 0;
            {
                u64 k_left = steps_between_i64(0L, v4, 1);
                i64 k = 0L;
                for (; k_left >= 8; k_left -= 8, k += 8) {
                    i64x8 v13 = load_i64x8(&in1[k + v3]);
                    v11 = gather_f64x8(out0, where_i64x8((less_i64x8(v13, splat_i64x8(0L))), (v13 + splat_i64x8(5000L)), v13)) + v11;
                    if (++sum12_terms == 16) {
                        const f64x8 next = sum12_total + v11, taken = next - sum12_total;
                        sum12_error += (sum12_total - (next - taken)) + (v11 - taken), sum12_total = next;
                        v11 = splat_f64x8(-0.0f), sum12_terms = 0;
                    }
                }
                if (k_left) {
                    boolx8 live14 = first_lanes_boolx8(k_left);
                    i64x8 v15 = load_part_i64x8(&in1[k + v3], k_left);
                    v11 = where_f64x8(live14, gather_where_f64x8(out0, where_i64x8((less_i64x8(v15, splat_i64x8(0L))), (v15 + splat_i64x8(5000L)), v15), live14), splat_f64x8(-0.0f)) + v11;
                    if (++sum12_terms == 16) {
                        const f64x8 next = sum12_total + v11, taken = next - sum12_total;
                        sum12_error += (sum12_total - (next - taken)) + (v11 - taken), sum12_total = next;
                        v11 = splat_f64x8(-0.0f), sum12_terms = 0;
                    }
                }
            }
            v11 = sum12_total + (v11 + where_f64x8(equal_f64x8(sum12_error, sum12_error), sum12_error, splat_f64x8(-0.0f)));
            v10 = across_add_f64x8(v11)[0] + v10;
        }
        out1[j] = v10;
    }
}

struct shared0_values { i64 start; i64 stop; };

static void shared0(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const struct shared0_values *values = (const void *)parameters;
    shared0_steps(
        (const i64 *)operands[0],
        (const i64 *)operands[1],
        (f64 *)operands[2],
        (f64 *)operands[3],
        (Monitor *)operands[4],
        values->start,
        values->stop,
        begin,
        end);
}

static void run_nest(
    f64 *restrict out0,
    const i64 *restrict in0,
    const i64 *restrict in1,
    f64 *restrict out1,
    Monitor *monitor) {
    // line 46: for _ in range(steps):
    {
        {
            u64 i_left = 5000UL;
            i64 i = 0L;
            for (; i_left >= 8; i_left -= 8, i += 8) {
                store_f64x8(&out0[i], splat_f64x8(2.0e-4));
            }
        }
    }
    for (i64 i = 0L; i < 5L; i++) {
        // line 48: for page in range(n):
        {
            char *const pointers[] = {(char *)in0, (char *)in1, (char *)out0, (char *)out1, (char *)monitor};
            const struct shared0_values values = {0L, 5000L};
            const i64 programs = (5000UL + 0) / 1;
            if (monitor->share(monitor, shared0, pointers, (const i64 *)&values, programs) || monitor->poll(monitor, 0)) return;
        }
        // line 50: rank = 0.15 / n + 0.85 * gathered / gathered.sum()
        f64 v16 = 0.0;
        {
            f64x8 v17 = splat_f64x8(-0.0f);
            f64x8 sum18_total = splat_f64x8(-0.0f), sum18_error = splat_f64x8(-0.0f);
            int sum18_terms = 0;
            {
                u64 j_left = 5000UL;
                i64 j = 0L;
                for (; j_left >= 32; j_left -= 32) {
                    f64x8 v19 = splat_f64x8(-0.0f);
                    {
                        v19 = load_f64x8(&out1[j]) + v19;
                    }
                    j += 8;
                    {
                        v19 = load_f64x8(&out1[j]) + v19;
                    }
                    j += 8;
                    {
                        v19 = load_f64x8(&out1[j]) + v19;
                    }
                    j += 8;
                    {
                        v19 = load_f64x8(&out1[j]) + v19;
                    }
                    j += 8;
                    v17 = v19 + v17;
                    if (++sum18_terms == 16) {
                        const f64x8 next = sum18_total + v17, taken = next - sum18_total;
                        sum18_error += (sum18_total - (next - taken)) + (v17 - taken), sum18_total = next;
                        v17 = splat_f64x8(-0.0f), sum18_terms = 0;
                    }
                }
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    v17 = load_f64x8(&out1[j]) + v17;
                    if (++sum18_terms == 16) {
                        const f64x8 next = sum18_total + v17, taken = next - sum18_total;
                        sum18_error += (sum18_total - (next - taken)) + (v17 - taken), sum18_total = next;
                        v17 = splat_f64x8(-0.0f), sum18_terms = 0;
                    }
                }
            }
            v17 = sum18_total + (v17 + where_f64x8(equal_f64x8(sum18_error, sum18_error), sum18_error, splat_f64x8(-0.0f)));
            v16 = across_add_f64x8(v17)[0] + v16;
        }
        {
            {
                u64 j_left = 5000UL;
                i64 j = 0L;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    store_f64x8(&out0[j], splat_f64x8(2.9999999999999997e-5) + ((splat_f64x8(8.5e-1) * load_f64x8(&out1[j])) / splat_f64x8(v16)));
                }
            }
        }
    }
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (f64 *)operands[0],
        (const i64 *)operands[1],
        (const i64 *)operands[2],
        (f64 *)operands[3],
        (Monitor *)operands[4]);
}
