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
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

// a * b + c, rounded once where the machine can.
INLINE f64x8 fma_f64x8(f64x8 a, f64x8 b, f64x8 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX512
    return __builtin_ia32_vfmaddpd512_mask(a, b, c, -1, 4);
#elif 0
    __asm__("fmla %0.2d, %1.2d, %2.2d" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 8; i++) c[i] = __builtin_fma(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

#define infinity_f64x8 splat_f64x8(__builtin_inf())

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

INLINE f64x8 hypot_f64x8(f64x8 x, f64x8 y) {
    // Scaling by a power of two keeps the squares in range.
    f64x8 a = absolute_f64x8(x), b = absolute_f64x8(y), longer = larger_f64x8(a, b), one = splat_f64x8(1);
    f64x8 factor = select_f64x8((i64x8)(longer < 0x1p-400), splat_f64x8(0x1p600), one);
    factor = select_f64x8((i64x8)(longer > 0x1p400), splat_f64x8(0x1p-600), factor);
    x *= factor, y *= factor;
    f64x8 result = sqrt_f64x8(fma_f64x8(x, x, y * y)) * (f64x8)(2 * (u64x8)one - (u64x8)factor);
    return select_f64x8((i64x8)(a == infinity_f64x8) | (i64x8)(b == infinity_f64x8), infinity_f64x8, result);
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

// Replaces the chosen lanes of a result.
OUTLINE f64x8 libm_log10_f64x8(i64x8 chosen, f64x8 x, f64x8 result) {
    for (int i = 0; i < 8; i++)
        if (chosen[i]) result[i] = __builtin_log10(x[i]);
    return result;
}

#define log10e_f64x8 splat_f64x8(0x1.bcb7b1526e50ep-2)

#define log10e_low_f64x8 splat_f64x8(0x1.95355baaafad3p-57)

#define ln2_high_f64x8 splat_f64x8(0x1.62e42fefa4p-1)

#define ln2_low_f64x8 splat_f64x8(-0x1.8432a1b0e2634p-43)

// log((1 + s) / (1 - s)) = 2 s + 2/3 s^3 + s^5 p(s^2)
INLINE f64x8 log_tail_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = splat_f64x8(0x1.0e5171f6dedb4p-3);
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.0f7e6128fd3f6p-3), x, splat_f64x8(0x1.3b1efc3288dp-3)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.745ce98dcc169p-3), x, splat_f64x8(0x1.c71c722e53577p-3)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.2492492457362p-2), x, splat_f64x8(0x1.9999999999b35p-2)));
    return p;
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

#define nan_f64x8 splat_f64x8(__builtin_nan(""))

#define sqrt2_f64x8 splat_f64x8(0x1.6a09e667f3bcdp+0)

// x = 2^e m, with m between sqrt(1/2) and sqrt(2). Where log(x) is not finite, e or m makes it so.
INLINE f64x8 split_f64x8(f64x8 x, f64x8 *e) {
#if HAS_AVX512
    f64x8 m;
    u16 high;
    __asm__("vgetmantpd $12, %1, %0" : "=v"(m) : "v"(x));
    __asm__("vgetexppd %1, %0" : "=v"(*e) : "v"(x));
    __asm__("vcmpgepd %2, %1, %0" : "=k"(high) : "v"(m), "v"(sqrt2_f64x8));
    __asm__("vaddpd %1, %0, %0%{%2%}" : "+v"(*e) : "v"(splat_f64x8(1)), "Yk"(high));
    __asm__("vmulpd %1, %0, %0%{%2%}" : "+v"(m) : "v"(splat_f64x8(0.5)), "Yk"(high));
    return m;
#else
    f64x8 least = splat_f64x8(0x1p-1022), shift = splat_f64x8(0x1p52 + 1023);
    if (RARELY(any_i64x8(~((i64x8)(x >= least) & (i64x8)(x < infinity_f64x8))))) {
        i64x8 tiny = (i64x8)(x < least);
        shift = select_f64x8(tiny, shift + 64, select_f64x8((i64x8)(x < infinity_f64x8), shift, -x));
        shift = select_f64x8((i64x8)(x > 0), shift, select_f64x8((i64x8)(x == 0), infinity_f64x8, nan_f64x8));
        x = select_f64x8(tiny, x * 0x1p64f, x);
    }
    u64x8 lowest = (u64x8)(sqrt2_f64x8 / 2), moved = (u64x8)x + ((u64x8)splat_f64x8(1) - lowest);
    *e = (f64x8)(moved >> 52 | (u64x8)splat_f64x8(0x1p52)) - shift;
    return (f64x8)((moved & ((1ull << 52) - 1)) + lowest);
#endif
}

#define two_thirds_f64x8 splat_f64x8(0x1.5555555555555p-1)

#define two_thirds_low_f64x8 splat_f64x8(0x1.5555555555555p-55)

// log(x) as the sum of the result and *low, to about 12 more bits. Needs FMA, and a positive finite x.
INLINE f64x8 long_log_f64x8(f64x8 x, f64x8 *low) {
    f64x8 e, m = split_f64x8(x, &e), f = m - 1, inverse = 1 / (m + 1), s = f * inverse, twice = s + s;
    f64x8 s_low = fma_f64x8(-s, f, f - twice) * inverse, z = s * s, cube = s * z;
    f64x8 cube_low = fma_f64x8(s, fma_f64x8(s, s, -z), fma_f64x8(s, z, -cube));
    f64x8 head = fma_f64x8(cube, two_thirds_f64x8, twice), tail = fma_f64x8(cube, two_thirds_f64x8, twice - head);
    tail = fma_f64x8(cube_low, two_thirds_f64x8, fma_f64x8(s_low + s_low, fma_f64x8(z, z, z + 1), tail));
    tail = fma_f64x8(cube, fma_f64x8(z, log_tail_series_f64x8(z), two_thirds_low_f64x8), tail);
    f64x8 sum = fma_f64x8(e, ln2_high_f64x8, head);
    tail += fma_f64x8(e, ln2_low_f64x8, fma_f64x8(e, ln2_high_f64x8, -sum) + head);
    f64x8 high = sum + tail;
    *low = sum - high + tail;
    return high;
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

// The extra bits make the powers of ten exact.
INLINE f64x8 log10_f64x8(f64x8 x) {
#if HAS_FMA
    f64x8 low, high = long_log_f64x8(x, &low);
    f64x8 result = fma_f64x8(high, log10e_f64x8, fma_f64x8(low, log10e_f64x8, high * log10e_low_f64x8));
    f64x8 limit = select_f64x8((i64x8)(x == 0), -infinity_f64x8, select_f64x8((i64x8)(x > 0), x, nan_f64x8));
    return select_f64x8((i64x8)(x > 0) & (i64x8)(x < infinity_f64x8), result, limit);
#else
    return libm_log10_f64x8(splat_i64x8(-1), x, x);
#endif
}

#if defined(__clang__)
#define shuffle_f64x8(a, b, ...) __builtin_shufflevector((f64x8)(a), (f64x8)(b), __VA_ARGS__)
#else
#define shuffle_f64x8(a, b, ...) __builtin_shuffle((f64x8)(a), (f64x8)(b), (i64x8){__VA_ARGS__})
#endif

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    f64 *const out0 = (f64 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 256;
        const int64_t stop = index_minimum(i + 256, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            __builtin_prefetch(in0 + i * 2 + 513);
            __builtin_prefetch(in0 + i * 2 + 521);
            __builtin_prefetch(in0 + i * 2 + 529);
            __builtin_prefetch(in0 + i * 2 + 537);
            __builtin_prefetch(in0 + i * 2 + 545);
            __builtin_prefetch(in0 + i * 2 + 553);
            __builtin_prefetch(in0 + i * 2 + 561);
            __builtin_prefetch(in0 + i * 2 + 569);
            __builtin_prefetch(in0 + i * 2 + 577);
            __builtin_prefetch(in0 + i * 2 + 585);
            __builtin_prefetch(in0 + i * 2 + 593);
            __builtin_prefetch(in0 + i * 2 + 601);
            __builtin_prefetch(in0 + i * 2 + 609);
            __builtin_prefetch(in0 + i * 2 + 617);
            __builtin_prefetch(in0 + i * 2 + 625);
            __builtin_prefetch(in0 + i * 2 + 633);
            __builtin_prefetch(out0 + i + 512);
            __builtin_prefetch(out0 + i + 520);
            __builtin_prefetch(out0 + i + 528);
            __builtin_prefetch(out0 + i + 536);
            __builtin_prefetch(out0 + i + 544);
            __builtin_prefetch(out0 + i + 552);
            __builtin_prefetch(out0 + i + 560);
            __builtin_prefetch(out0 + i + 568);
            const f64x8 t0 = load_f64x8(&in0[i * 2]);
            const f64x8 t1 = load_f64x8(&in0[i * 2 + 8]);
            const f64x8 t2 = shuffle_f64x8(t0, t1, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_0 = t2;
            const f64x8 t3 = load_f64x8(&in0[i * 2 + 16]);
            const f64x8 t4 = load_f64x8(&in0[i * 2 + 24]);
            const f64x8 t5 = shuffle_f64x8(t3, t4, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_1 = t5;
            const f64x8 t6 = load_f64x8(&in0[i * 2 + 32]);
            const f64x8 t7 = load_f64x8(&in0[i * 2 + 40]);
            const f64x8 t8 = shuffle_f64x8(t6, t7, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_2 = t8;
            const f64x8 t9 = load_f64x8(&in0[i * 2 + 48]);
            const f64x8 t10 = load_f64x8(&in0[i * 2 + 56]);
            const f64x8 t11 = shuffle_f64x8(t9, t10, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_3 = t11;
            const f64x8 t12 = load_f64x8(&in0[i * 2 + 64]);
            const f64x8 t13 = load_f64x8(&in0[i * 2 + 72]);
            const f64x8 t14 = shuffle_f64x8(t12, t13, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_4 = t14;
            const f64x8 t15 = load_f64x8(&in0[i * 2 + 80]);
            const f64x8 t16 = load_f64x8(&in0[i * 2 + 88]);
            const f64x8 t17 = shuffle_f64x8(t15, t16, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_5 = t17;
            const f64x8 t18 = load_f64x8(&in0[i * 2 + 96]);
            const f64x8 t19 = load_f64x8(&in0[i * 2 + 104]);
            const f64x8 t20 = shuffle_f64x8(t18, t19, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_6 = t20;
            const f64x8 t21 = load_f64x8(&in0[i * 2 + 112]);
            const f64x8 t22 = load_f64x8(&in0[i * 2 + 120]);
            const f64x8 t23 = shuffle_f64x8(t21, t22, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_7 = t23;
            const f64x8 t24 = shuffle_f64x8(t0, t1, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_0 = t24;
            const f64x8 t25 = shuffle_f64x8(t3, t4, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_1 = t25;
            const f64x8 t26 = shuffle_f64x8(t6, t7, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_2 = t26;
            const f64x8 t27 = shuffle_f64x8(t9, t10, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_3 = t27;
            const f64x8 t28 = shuffle_f64x8(t12, t13, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_4 = t28;
            const f64x8 t29 = shuffle_f64x8(t15, t16, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_5 = t29;
            const f64x8 t30 = shuffle_f64x8(t18, t19, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_6 = t30;
            const f64x8 t31 = shuffle_f64x8(t21, t22, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_7 = t31;
            // line 137: return 20 * np.log10(np.abs(baseband) + 1e-9), turn * 48_000 / (2 * np.pi)
            const f64x8 v2_0 = hypot_f64x8(v0_0, v1_0);
            const f64x8 v2_1 = hypot_f64x8(v0_1, v1_1);
            const f64x8 v2_2 = hypot_f64x8(v0_2, v1_2);
            const f64x8 v2_3 = hypot_f64x8(v0_3, v1_3);
            const f64x8 v2_4 = hypot_f64x8(v0_4, v1_4);
            const f64x8 v2_5 = hypot_f64x8(v0_5, v1_5);
            const f64x8 v2_6 = hypot_f64x8(v0_6, v1_6);
            const f64x8 v2_7 = hypot_f64x8(v0_7, v1_7);
            const f64x8 v3_0 = v2_0 + splat_f64x8(1.0e-9);
            const f64x8 v3_1 = v2_1 + splat_f64x8(1.0e-9);
            const f64x8 v3_2 = v2_2 + splat_f64x8(1.0e-9);
            const f64x8 v3_3 = v2_3 + splat_f64x8(1.0e-9);
            const f64x8 v3_4 = v2_4 + splat_f64x8(1.0e-9);
            const f64x8 v3_5 = v2_5 + splat_f64x8(1.0e-9);
            const f64x8 v3_6 = v2_6 + splat_f64x8(1.0e-9);
            const f64x8 v3_7 = v2_7 + splat_f64x8(1.0e-9);
            const f64x8 v4_0 = log10_f64x8(v3_0);
            const f64x8 v4_1 = log10_f64x8(v3_1);
            const f64x8 v4_2 = log10_f64x8(v3_2);
            const f64x8 v4_3 = log10_f64x8(v3_3);
            const f64x8 v4_4 = log10_f64x8(v3_4);
            const f64x8 v4_5 = log10_f64x8(v3_5);
            const f64x8 v4_6 = log10_f64x8(v3_6);
            const f64x8 v4_7 = log10_f64x8(v3_7);
            const f64x8 v5_0 = splat_f64x8(2.0e+1) * v4_0;
            const f64x8 v5_1 = splat_f64x8(2.0e+1) * v4_1;
            const f64x8 v5_2 = splat_f64x8(2.0e+1) * v4_2;
            const f64x8 v5_3 = splat_f64x8(2.0e+1) * v4_3;
            const f64x8 v5_4 = splat_f64x8(2.0e+1) * v4_4;
            const f64x8 v5_5 = splat_f64x8(2.0e+1) * v4_5;
            const f64x8 v5_6 = splat_f64x8(2.0e+1) * v4_6;
            const f64x8 v5_7 = splat_f64x8(2.0e+1) * v4_7;
            store_f64x8(&out0[i], v5_0);
            store_f64x8(&out0[i + 8], v5_1);
            store_f64x8(&out0[i + 16], v5_2);
            store_f64x8(&out0[i + 24], v5_3);
            store_f64x8(&out0[i + 32], v5_4);
            store_f64x8(&out0[i + 40], v5_5);
            store_f64x8(&out0[i + 48], v5_6);
            store_f64x8(&out0[i + 56], v5_7);
        }
    }
}
