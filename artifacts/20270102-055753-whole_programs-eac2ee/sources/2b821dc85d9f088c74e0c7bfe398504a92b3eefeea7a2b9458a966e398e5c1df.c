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

typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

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

// Gives b when the two are equal or either is NaN.
INLINE f64x8 smaller_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vminpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a < b), a, b);
#endif
}

// NaN stays NaN.
INLINE f64x8 clamp_f64x8(f64x8 x, f64 low, f64 high) { return smaller_f64x8(splat_f64x8(high), larger_f64x8(splat_f64x8(low), x)); }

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

// expm1(r) = r + r^2 p(r)
INLINE f64x8 expm1_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = fma_f64x8(splat_f64x8(0x1.1f2a156b79f3bp-29), x, splat_f64x8(0x1.af5d45e036996p-26));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.27e502ac2c703p-22), x, splat_f64x8(0x1.71ddf922fe366p-19)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.a01a0199be328p-16), x, splat_f64x8(0x1.a01a01af9e7eep-13)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.6c16c16c174cp-10), x, splat_f64x8(0x1.111111110f713p-7)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.5555555555558p-5), x, splat_f64x8(0x1.5555555555559p-3)));
    return fma_f64x8(p, x, splat_f64x8(0x1p-1));
}

#define infinity_f64x8 splat_f64x8(__builtin_inf())

// Replaces the chosen lanes of a result.
OUTLINE f64x8 libm_pow_f64x8(i64x8 chosen, f64x8 a, f64x8 b, f64x8 result) {
    for (int i = 0; i < 8; i++)
        if (chosen[i]) result[i] = __builtin_pow(a[i], b[i]);
    return result;
}

#define ln2_high_f64x8 splat_f64x8(0x1.62e42fefa4p-1)

#define ln2_low_f64x8 splat_f64x8(-0x1.8432a1b0e2634p-43)

#define log2e_f64x8 splat_f64x8(0x1.71547652b82fep+0)

// log((1 + s) / (1 - s)) = 2 s + 2/3 s^3 + s^5 p(s^2)
INLINE f64x8 log_tail_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = splat_f64x8(0x1.0e5171f6dedb4p-3);
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.0f7e6128fd3f6p-3), x, splat_f64x8(0x1.3b1efc3288dp-3)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.745ce98dcc169p-3), x, splat_f64x8(0x1.c71c722e53577p-3)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.2492492457362p-2), x, splat_f64x8(0x1.9999999999b35p-2)));
    return p;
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

INLINE f64x8 flip_sign_f64x8(f64x8 x, u64x8 sign) { return (f64x8)((u64x8)x ^ sign); }

INLINE u64x8 sign_of_f64x8(f64x8 x) { return (u64x8)x & (u64x8)splat_f64x8(-0.0); }

INLINE f64x8 copysign_f64x8(f64x8 a, f64x8 b) { return (f64x8)((u64x8)absolute_f64x8(a) | sign_of_f64x8(b)); }

INLINE f64x8 trunc_f64x8(f64x8 x) {
#if HAS_AVX512
    __asm__("vrndscalepd $11, %1, %0" : "=v"(x) : "v"(x));
    return x;
#elif HAS_AVX512
    __asm__("vroundpd $11, %1, %0" : "=x"(x) : "x"(x));
    return x;
#elif 0
    __asm__("frintz %0.2d, %1.2d" : "=w"(x) : "w"(x));
    return x;
#else
    f64x8 a = absolute_f64x8(x), whole = select_f64x8((i64x8)(a < 0x1p52), a + 0x1p52 - 0x1p52, a);
    whole = select_f64x8((i64x8)(whole > a), whole - 1, whole);
    return copysign_f64x8(whole, x);
#endif
}

// Given |x|^y where both are finite and x is not zero, settles the sign and all other cases.
OUTLINE f64x8 power_limits_f64x8(f64x8 x, f64x8 y, f64x8 result) {
    f64x8 a = absolute_f64x8(x), half = y / 2;
    i64x8 whole = (i64x8)(trunc_f64x8(y) == y), odd = whole & (i64x8)(trunc_f64x8(half) != half);
    i64x8 extreme = (i64x8)(a == 0) | (i64x8)(a == infinity_f64x8);
    f64x8 limit = select_f64x8((i64x8)(a < 1) ^ (i64x8)(y < 0), splat_f64x8(0), infinity_f64x8);
    result = select_f64x8(extreme | (i64x8)(absolute_f64x8(y) == infinity_f64x8), limit, result);
    result = flip_sign_f64x8(select_f64x8((i64x8)(a == 1), a, result), sign_of_f64x8(x) & (u64x8)odd);
    result = select_f64x8(((i64x8)(x < 0) & ~whole & ~extreme) | (i64x8)(x != x) | (i64x8)(y != y), nan_f64x8, result);
    return select_f64x8((i64x8)(x == 1) | (i64x8)(y == 0), splat_f64x8(1), result);
}

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f64x8 splat_f64x8(0x1.8p52)

// The power of two whose biased exponent is in the low bits of k.
INLINE f64x8 from_exponent_f64x8(f64x8 k) { return (f64x8)((u64x8)k << 52); }

// p * 2^n, given k = n + rounder + 2046. Two factors reach both the denormals and infinity.
INLINE f64x8 scale_f64x8(f64x8 p, f64x8 k) {
    u64x8 half = (u64x8)k >> 1 << 52;
    return p * (f64x8)half * (f64x8)((u64x8)from_exponent_f64x8(k) - half);
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

// exp(y log(x)), with enough extra bits in both that small whole powers come out exact.
INLINE f64x8 power_f64x8(f64x8 x, f64x8 y) {
#if HAS_FMA
    f64x8 low, high = long_log_f64x8(absolute_f64x8(x), &low), product = y * high;
    f64x8 t = clamp_f64x8(product, -1418, 710);
    low = select_f64x8((i64x8)(t == product), fma_f64x8(y, low, fma_f64x8(y, high, -product)), splat_f64x8(0));
    f64x8 shift = rounder_f64x8 + 2046, k = fma_f64x8(t, log2e_f64x8, shift), n = k - shift;
    high = fma_f64x8(n, -ln2_high_f64x8, t), low = fma_f64x8(n, -ln2_low_f64x8, low);
    f64x8 r = high + low, head = 1 + high;
    f64x8 result = scale_f64x8(head + fma_f64x8(r * r, expm1_series_f64x8(r), 1 - head + high + low), k);
    i64x8 usual = (i64x8)(x > 0) & (i64x8)(x + absolute_f64x8(y) < infinity_f64x8);
    return RARELY(any_i64x8(~usual)) ? power_limits_f64x8(x, y, result) : result;
#else
    return libm_pow_f64x8(splat_i64x8(-1), x, y, x);
#endif
}

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    const f64x1 v0 = (f64x1){in1[0]};
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 128;
        const int64_t stop = index_minimum(i + 128, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            __builtin_prefetch(in0 + i + 512);
            __builtin_prefetch(in0 + i + 520);
            __builtin_prefetch(in0 + i + 528);
            __builtin_prefetch(in0 + i + 536);
            __builtin_prefetch(in0 + i + 544);
            __builtin_prefetch(in0 + i + 552);
            __builtin_prefetch(in0 + i + 560);
            __builtin_prefetch(in0 + i + 568);
            __builtin_prefetch(out0 + i + 512);
            __builtin_prefetch(out0 + i + 520);
            __builtin_prefetch(out0 + i + 528);
            __builtin_prefetch(out0 + i + 536);
            __builtin_prefetch(out0 + i + 544);
            __builtin_prefetch(out0 + i + 552);
            __builtin_prefetch(out0 + i + 560);
            __builtin_prefetch(out0 + i + 568);
            const f64x8 v1_0 = load_f64x8(&in0[i]);
            const f64x8 v1_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v1_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v1_3 = load_f64x8(&in0[i + 24]);
            const f64x8 v1_4 = load_f64x8(&in0[i + 32]);
            const f64x8 v1_5 = load_f64x8(&in0[i + 40]);
            const f64x8 v1_6 = load_f64x8(&in0[i + 48]);
            const f64x8 v1_7 = load_f64x8(&in0[i + 56]);
            // line 188: light = (image / image.max()) ** 0.8
            const f64x8 v2_0 = v1_0 / splat_f64x8(v0[0]);
            const f64x8 v2_1 = v1_1 / splat_f64x8(v0[0]);
            const f64x8 v2_2 = v1_2 / splat_f64x8(v0[0]);
            const f64x8 v2_3 = v1_3 / splat_f64x8(v0[0]);
            const f64x8 v2_4 = v1_4 / splat_f64x8(v0[0]);
            const f64x8 v2_5 = v1_5 / splat_f64x8(v0[0]);
            const f64x8 v2_6 = v1_6 / splat_f64x8(v0[0]);
            const f64x8 v2_7 = v1_7 / splat_f64x8(v0[0]);
            const f64x8 v3_0 = power_f64x8(v2_0, splat_f64x8(8.0e-1));
            const f64x8 v3_1 = power_f64x8(v2_1, splat_f64x8(8.0e-1));
            const f64x8 v3_2 = power_f64x8(v2_2, splat_f64x8(8.0e-1));
            const f64x8 v3_3 = power_f64x8(v2_3, splat_f64x8(8.0e-1));
            const f64x8 v3_4 = power_f64x8(v2_4, splat_f64x8(8.0e-1));
            const f64x8 v3_5 = power_f64x8(v2_5, splat_f64x8(8.0e-1));
            const f64x8 v3_6 = power_f64x8(v2_6, splat_f64x8(8.0e-1));
            const f64x8 v3_7 = power_f64x8(v2_7, splat_f64x8(8.0e-1));
            store_f64x8(&out0[i], v3_0);
            store_f64x8(&out0[i + 8], v3_1);
            store_f64x8(&out0[i + 16], v3_2);
            store_f64x8(&out0[i + 24], v3_3);
            store_f64x8(&out0[i + 32], v3_4);
            store_f64x8(&out0[i + 40], v3_5);
            store_f64x8(&out0[i + 48], v3_6);
            store_f64x8(&out0[i + 56], v3_7);
        }
    }
}
