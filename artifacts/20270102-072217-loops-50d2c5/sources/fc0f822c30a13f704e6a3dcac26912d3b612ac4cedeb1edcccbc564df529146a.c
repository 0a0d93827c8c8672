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
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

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

#if defined(__clang__)
#define shuffle_f64x2(a, b, ...) __builtin_shufflevector((f64x2)(a), (f64x2)(b), __VA_ARGS__)
#else
#define shuffle_f64x2(a, b, ...) __builtin_shuffle((f64x2)(a), (f64x2)(b), (i64x2){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_maximum_f64x2(f64x2 v) {
    return (f64x1){maximum_f64x2(v, shuffle_f64x2(v, v, 0 ^ 1, 1 ^ 1))[0]};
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
INLINE f64x1 across_maximum_f64x4(f64x4 v) {
    return across_maximum_f64x2(maximum_f64x2(low_half_f64x4(v), high_half_f64x4(v)));
}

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

INLINE f64 where_f64(_Bool condition, f64 a, f64 b) { return condition ? a : b; }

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
    const f64 *restrict in1,
    const f64 *restrict in2,
    const u8 *restrict in3,
    const f64 *restrict in4,
    const u8 *restrict in5,
    f64 *restrict out0,
    f64 *restrict out1,
    f64 *restrict out2,
    i64 *restrict out3,
    Monitor *monitor) {
    i64 until_poll = 1048576;
    // line 34: while t < end:
    f64 v0 = in0[0];
    f64 v1 = in1[0];
    f64 v2 = in2[0];
    _Bool v3 = in3[0] != 0;
    i64 v4 = 1L;
    f64 v5 = in4[0];
    _Bool v6 = in5[0] != 0;
    for (i64 i = 1L; i < 9223372036854775807L; i++) {
        if (__builtin_expect_with_probability((until_poll -= 23999) < 0, 1, 0)) {
            if (monitor->poll(monitor, 0)) return;
            until_poll = 1048576;
        }
        if (!(v5 < v0)) {
            break;
        }
        // line 35: dt = min(0.4 * dx / np.abs(u).max(), end - t)
        f64 v7 = -__builtin_inf();
        f64 v8 = v0 - v5;
        {
            f64x8 v9 = splat_f64x8(-__builtin_inf());
            {
                u64 j_left = 8000UL;
                i64 j = 0L;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    f64x8 v10 = load_f64x8(&out0[j]);
                    v9 = maximum_f64x8(absolute_f64x8(v10), v9);
                    // line 36: flux = 0.5 * u * u
                    store_f64x8(&out1[j], (splat_f64x8(5.0e-1) * v10) * v10);
                }
            }
            v7 = maximum_f64(across_maximum_f64x8(v9)[0], v7);
        }
        // line 35: dt = min(0.4 * dx / np.abs(u).max(), end - t)
        f64 v11 = v1 / v7;
        _Bool v12 = v8 < v11;
        f64 v13 = where_f64(v12, v8, v11);
        _Bool v14 = v12 & v6;
        // line 37: u = 0.5 * (np.roll(u, 1) + np.roll(u, -1)) - dt / (2 * dx) * (np.roll(flux, -1) - np.roll(flux, 1))
        f64 v15 = v13 / v2;
        if (RARELY(v14 & v3)) {
            return monitor->fail(monitor, 0, 1);
        }
        out2[0] = (5.0e-1 * (out0[7999] + out0[1])) - (v15 * (out1[1] - out1[7999]));
        {
            {
                u64 j_left = 7998UL;
                i64 j = 1L;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    i64 v16 = j - 1L;
                    i64 v17 = j + 1L;
                    store_f64x8(&out2[j], (splat_f64x8(5.0e-1) * (load_f64x8(&out0[v16]) + load_f64x8(&out0[v17]))) - (splat_f64x8(v15) * (load_f64x8(&out1[v17]) - load_f64x8(&out1[v16]))));
                }
                {
                    boolx8 live18 = first_lanes_boolx8(6);
                    i64 v19 = j - 1L;
                    i64 v20 = j + 1L;
                    store_part_f64x8(&out2[j], (splat_f64x8(5.0e-1) * (load_part_f64x8(&out0[v19], 6) + load_part_f64x8(&out0[v20], 6))) - (splat_f64x8(v15) * (load_part_f64x8(&out1[v20], 6) - load_part_f64x8(&out1[v19], 6))), 6);
                }
            }
        }
        out2[7999] = (5.0e-1 * (out0[7998] + out0[0])) - (v15 * (out1[0] - out1[7998]));
        {
            {
                u64 j_left = 8000UL;
                i64 j = 0L;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    store_f64x8(&out0[j], load_f64x8(&out2[j]));
                }
            }
        }
        // line 39: steps += 1
        v4 = v4 + 1L;
        v5 = v5 + v13;
        v6 = v6 & v14;
    }
    // line 34: while t < end:
    out3[0] = v4;
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const f64 *)operands[0],
        (const f64 *)operands[1],
        (const f64 *)operands[2],
        (const u8 *)operands[3],
        (const f64 *)operands[4],
        (const u8 *)operands[5],
        (f64 *)operands[6],
        (f64 *)operands[7],
        (f64 *)operands[8],
        (i64 *)operands[9],
        (Monitor *)operands[10]);
}
