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
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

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

INLINE f64x2 select_f64x2(i64x2 mask, f64x2 a, f64x2 b) { return (f64x2)((mask & (i64x2)a) | (~mask & (i64x2)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f64x2 larger_f64x2(f64x2 a, f64x2 b) {
#if HAS_AVX2
    f64x2 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x2((i64x2)(a > b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f64x2 maximum_f64x2(f64x2 a, f64x2 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordpd %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxpd %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f64x2((i64x2)(a == a), larger_f64x2(a, b), a);
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_maximum_f64x2(f64x2 v) {
    return (f64x1){maximum_f64x2(v, shuffle_f64x2(v, v, 0 ^ 1, 1 ^ 1))[0]};
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_maximum_f64x4(f64x4 v) {
    return across_maximum_f64x2(maximum_f64x2(low_half_f64x4(v), high_half_f64x4(v)));
}

INLINE f64x4 select_f64x4(i64x4 mask, f64x4 a, f64x4 b) { return (f64x4)((mask & (i64x4)a) | (~mask & (i64x4)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f64x4 larger_f64x4(f64x4 a, f64x4 b) {
#if HAS_AVX2
    f64x4 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x4((i64x4)(a > b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f64x4 maximum_f64x4(f64x4 a, f64x4 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordpd %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxpd %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f64x4((i64x4)(a == a), larger_f64x4(a, b), a);
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_maximum_f64x8(f64x8 v) {
    return across_maximum_f64x4(maximum_f64x4(low_half_f64x8(v), high_half_f64x8(v)));
}

INLINE i64x1 select_i64x1(i64x1 mask, i64x1 a, i64x1 b) { return (i64x1)((mask & (i64x1)a) | (~mask & (i64x1)b)); }

INLINE i64x1 minimum_i64x1(i64x1 a, i64x1 b) { return select_i64x1((i64x1)(a < b), a, b); }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_minimum_i64x2(i64x2 v) {
    return minimum_i64x1((i64x1){v[0]}, (i64x1){v[1]});
}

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

INLINE i64x2 select_i64x2(i64x2 mask, i64x2 a, i64x2 b) { return (i64x2)((mask & (i64x2)a) | (~mask & (i64x2)b)); }

INLINE i64x2 minimum_i64x2(i64x2 a, i64x2 b) { return select_i64x2((i64x2)(a < b), a, b); }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_minimum_i64x4(i64x4 v) {
    return across_minimum_i64x2(minimum_i64x2(low_half_i64x4(v), high_half_i64x4(v)));
}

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

INLINE i64x4 select_i64x4(i64x4 mask, i64x4 a, i64x4 b) { return (i64x4)((mask & (i64x4)a) | (~mask & (i64x4)b)); }

INLINE i64x4 minimum_i64x4(i64x4 a, i64x4 b) { return select_i64x4((i64x4)(a < b), a, b); }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_minimum_i64x8(i64x8 v) {
    return across_minimum_i64x4(minimum_i64x4(low_half_i64x8(v), high_half_i64x8(v)));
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

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE f64x8 unpad_f64x8(f64x8 v) {
    union { f64x8 whole; f64x8 part; } u = {v};
    return u.part;
}

INLINE f64x8 load_part_f64x8(const f64 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    f64x8 v;
    __asm__("vmovdqu64 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const f64 (*)[8])p), "Yk"(first_bits_u64x8(n)));
    return unpad_f64x8(v);
#elif HAS_AVX512 && !SANITIZED
    f64x8 v;
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const f64 (*)[8])p), "x"(iota_i64x8() < (i64)n));
    return v;
#else
    f64x8 v = {0};
    for (int64_t i = 0; i < n && i < 8; i++) v[i] = p[i];
    return v;
#endif
}

INLINE f64x8 load_spaced_f64x8(const f64 *p, i64 spacing) { return (f64x8){p[0 * spacing], p[1 * spacing], p[2 * spacing], p[3 * spacing], p[4 * spacing], p[5 * spacing], p[6 * spacing], p[7 * spacing]}; }

INLINE f64 maximum_f64(f64 a, f64 b) { return RARELY(a != a) ? a : a > b ? a : b; }

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f64x8 larger_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a > b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f64x8 maximum_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordpd %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxpd %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f64x8((i64x8)(a == a), larger_f64x8(a, b), a);
#endif
}

INLINE i64 minimum_i64(i64 a, i64 b) { return a < b ? a : b; }

INLINE i64x8 minimum_i64x8(i64x8 a, i64x8 b) { return select_i64x8((i64x8)(a < b), a, b); }

INLINE boolx8 not_equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a != b));
}

// The length of range(start, stop, step), for a positive step.
INLINE u64 steps_between_i64(i64 start, i64 stop, u64 step) {
    return start < stop ? ((u64)stop - (u64)start - 1) / step + 1 : 0;
}

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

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

static void run_nest(
    f64 *restrict out0,
    f64 *restrict own0,
    f64 *restrict own3,
    f64 *restrict out1,
    f64 *restrict out2,
    Monitor *monitor) {
    i64 own1[2];
    i64 own2[2];
    i64 until_poll = 1048576;
    // line 19: for k in range(n - 1):
    for (i64 i = 0L; i < 219L; i++) {
        // line 20: p = k + np.argmax(np.abs(a[k:, k]))
        i64 v0 = 220L - i;
        f64 v1 = -__builtin_inf();
        {
            f64x8 v2 = splat_f64x8(-__builtin_inf());
            {
                u64 j_left = steps_between_i64(0L, v0, 1);
                i64 j = 0L;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    f64x8 v3 = absolute_f64x8(load_spaced_f64x8(&out0[(j + i) * 220L + i], 220));
                    store_f64x8(&own0[j], v3);
                    v2 = maximum_f64x8(v3, v2);
                }
                if (j_left) {
                    boolx8 live4 = first_lanes_boolx8(j_left);
                    f64x8 v5 = absolute_f64x8(gather_where_f64x8(out0, iota_i64x8() * 220L + (j + i) * 220L + i, live4));
                    store_part_f64x8(&own0[j], v5, j_left);
                    v2 = maximum_f64x8(where_f64x8(live4, v5, splat_f64x8(-__builtin_inf())), v2);
                }
            }
            v1 = maximum_f64(across_maximum_f64x8(v2)[0], v1);
        }
        i64 v6 = 9223372036854775807L;
        {
            i64x8 v7 = splat_i64x8(9223372036854775807);
            {
                u64 j_left = steps_between_i64(0L, v0, 1);
                i64 j = 0L;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    f64x8 v8 = load_f64x8(&own0[j]);
                    v7 = minimum_i64x8(where_i64x8(((equal_f64x8(v8, splat_f64x8(v1))) | (not_equal_f64x8(v8, v8))), (splat_i64x8(j) + iota_i64x8()), splat_i64x8(219L)), v7);
                }
                if (j_left) {
                    boolx8 live9 = first_lanes_boolx8(j_left);
                    f64x8 v10 = load_part_f64x8(&own0[j], j_left);
                    v7 = minimum_i64x8(where_i64x8(live9, where_i64x8(((equal_f64x8(v10, splat_f64x8(v1))) | (not_equal_f64x8(v10, v10))), (splat_i64x8(j) + iota_i64x8()), splat_i64x8(219L)), splat_i64x8(9223372036854775807)), v7);
                }
            }
            v6 = minimum_i64(across_minimum_i64x8(v7)[0], v6);
        }
        i64 v11 = i + minimum_i64(v6, 219L - i);
        // line 21: if p != k:
        if (v11 != i) {
            // line 22: a[[k, p]] = a[[p, k]]
            if (RARELY((is_outside_i64(v11, 220) && ((v11 < (-220L)) | (220L <= v11))) | (is_outside_i64(i, 220) && ((i < (-220L)) | (220L <= i))))) {
                return monitor->fail(monitor, 0, 1);
            }
            own1[0] = is_outside_i64(v11, 0x8000000000000000) ? where_i64(v11 < 0L, v11 + 220L, v11) : v11;
            own1[1] = is_outside_i64(i, 0x8000000000000000) ? where_i64(i < 0L, i + 220L, i) : i;
            if (RARELY((is_outside_i64(i, 220) && ((i < (-220L)) | (220L <= i))) | (is_outside_i64(v11, 220) && ((v11 < (-220L)) | (220L <= v11))))) {
                return monitor->fail(monitor, 0, 1);
            }
            own2[0] = is_outside_i64(i, 0x8000000000000000) ? where_i64(i < 0L, i + 220L, i) : i;
            own2[1] = is_outside_i64(v11, 0x8000000000000000) ? where_i64(v11 < 0L, v11 + 220L, v11) : v11;
            for (i64 j = 0L; j < 2L; j++) {
                i64 v12 = own1[j];
                {
                    {
                        u64 k_left = 220UL;
                        i64 k = 0L;
                        for (; k_left >= 8; k_left -= 8, k += 8) {
                            store_f64x8(&own3[j * 220L + k], load_f64x8(&out0[v12 * 220L + k]));
                        }
                        {
                            boolx8 live13 = first_lanes_boolx8(4);
                            store_part_f64x8(&own3[j * 220L + k], load_part_f64x8(&out0[v12 * 220L + k], 4), 4);
                        }
                    }
                }
            }
            for (i64 j = 0L; j < 2L; j++) {
                i64 v14 = own2[j];
                {
                    {
                        u64 k_left = 220UL;
                        i64 k = 0L;
                        for (; k_left >= 8; k_left -= 8, k += 8) {
                            store_f64x8(&out0[v14 * 220L + k], load_f64x8(&own3[j * 220L + k]));
                        }
                        {
                            boolx8 live15 = first_lanes_boolx8(4);
                            store_part_f64x8(&out0[v14 * 220L + k], load_part_f64x8(&own3[j * 220L + k], 4), 4);
                        }
                    }
                }
            }
            // line 23: b[k], b[p] = b[p], b[k]
            f64 v16 = out1[i];
            out1[i] = out1[v11];
            out1[v11] = v16;
        }
        // line 24: for i in range(k + 1, n):
        for (i64 j = i + 1L; j < 220L; j++) {
            if (__builtin_expect_with_probability((until_poll -= 4097) < 0, 1, 0)) {
                if (monitor->poll(monitor, 0)) return;
                until_poll = 1048576;
            }
            // line 25: factor = a[i, k] / a[k, k]
            f64 v17 = out0[j * 220 + i] / out0[i * 220 + i];
            // line 26: a[i, k:] -= factor * a[k, k:]
            {
                {
                    u64 k_left = steps_between_i64(0L, v0, 1);
                    i64 k = 0L;
                    for (; k_left >= 8; k_left -= 8, k += 8) {
                        i64 v18 = k + i;
                        store_f64x8(&out0[j * 220L + v18], load_f64x8(&out0[j * 220L + v18]) - (splat_f64x8(v17) * load_f64x8(&out0[i * 220L + v18])));
                    }
                    if (k_left) {
                        boolx8 live19 = first_lanes_boolx8(k_left);
                        i64 v20 = k + i;
                        store_part_f64x8(&out0[j * 220L + v20], load_part_f64x8(&out0[j * 220L + v20], k_left) - (splat_f64x8(v17) * load_part_f64x8(&out0[i * 220L + v20], k_left)), k_left);
                    }
                }
            }
            // line 27: b[i] -= factor * b[k]
            out1[j] = out1[j] - (v17 * out1[i]);
        }
    }
    // line 29: for i in reversed(range(n)):
    {
        {
            u64 i_left = 220UL;
            i64 i = 0L;
            for (; i_left >= 8; i_left -= 8, i += 8) {
                store_f64x8(&out2[i], splat_f64x8(0.0));
            }
            {
                boolx8 live21 = first_lanes_boolx8(4);
                store_part_f64x8(&out2[i], splat_f64x8(0.0), 4);
            }
        }
    }
    for (i64 i = 219L; i > -1L; i--) {
        // line 30: x[i] = (b[i] - a[i, i + 1 :] @ x[i + 1 :]) / a[i, i]
        i64 v22 = i + 1L;
        f64 v23 = 0.0;
        {
            f64x8 v24 = splat_f64x8(-0.0f);
            f64x8 sum25_total = splat_f64x8(-0.0f), sum25_error = splat_f64x8(-0.0f);
            int sum25_terms = 0;
            {
                u64 j_left = steps_between_i64(0L, 219L - i, 1);
                i64 j = 0L;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    i64 v26 = j + v22;
                    v24 = (load_f64x8(&out0[i * 220L + v26]) * load_f64x8(&out2[v26])) + v24;
                    if (++sum25_terms == 16) {
                        const f64x8 next = sum25_total + v24, taken = next - sum25_total;
                        sum25_error += (sum25_total - (next - taken)) + (v24 - taken), sum25_total = next;
                        v24 = splat_f64x8(-0.0f), sum25_terms = 0;
                    }
                }
                if (j_left) {
                    boolx8 live27 = first_lanes_boolx8(j_left);
                    i64 v28 = j + v22;
                    v24 = where_f64x8(live27, load_part_f64x8(&out0[i * 220L + v28], j_left) * load_part_f64x8(&out2[v28], j_left), splat_f64x8(-0.0f)) + v24;
                    if (++sum25_terms == 16) {
                        const f64x8 next = sum25_total + v24, taken = next - sum25_total;
                        sum25_error += (sum25_total - (next - taken)) + (v24 - taken), sum25_total = next;
                        v24 = splat_f64x8(-0.0f), sum25_terms = 0;
                    }
                }
            }
            v24 = sum25_total + (v24 + where_f64x8(equal_f64x8(sum25_error, sum25_error), sum25_error, splat_f64x8(-0.0f)));
            v23 = across_add_f64x8(v24)[0] + v23;
        }
        out2[i] = (out1[i] - v23) / out0[i * 220 + i];
    }
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (f64 *)operands[0],
        (f64 *)(scratch + 0),
        (f64 *)(scratch + 1792),
        (f64 *)operands[1],
        (f64 *)operands[2],
        (Monitor *)operands[3]);
}
