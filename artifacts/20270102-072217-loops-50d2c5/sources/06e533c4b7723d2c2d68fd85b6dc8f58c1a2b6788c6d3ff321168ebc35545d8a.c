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
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef u64 u64x2 __attribute__((vector_size(16)));

INLINE f64 absolute_f64(f64 x) { return __builtin_fabs(x); }

INLINE f64 maximum_f64(f64 a, f64 b) { return RARELY(a != a) ? a : a > b ? a : b; }

INLINE f64x2 pad_f64x1(f64x1 v) {
    // Repeating the lanes keeps the spare ones from taking a slow path.
    return (f64x2){v[0], v[0]};
}

INLINE f64x2 splat_f64x2(f64 x) { return (f64x2){x, x}; }

INLINE f64x2 absolute_f64x2(f64x2 x) { return (f64x2)((u64x2)x & ~(u64x2)splat_f64x2(-0.0)); }

INLINE i64x1 bitwise_or_i64x1(i64x1 a, i64x1 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x2(i64x2 v) {
    return bitwise_or_i64x1((i64x1){v[0]}, (i64x1){v[1]});
}

// Whether any lane of a mask is set.
INLINE int any_i64x2(i64x2 mask) {
#if HAS_AVX2
    u32 lanes;
    __asm__("vpmovmskb %1, %0" : "=r"(lanes) : "x"(mask));
    return lanes != 0;
#else
    return across_bitwise_or_i64x2(mask)[0] != 0;
#endif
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

// Gives b when the two are equal or either is NaN.
INLINE f64x2 smaller_f64x2(f64x2 a, f64x2 b) {
#if HAS_AVX2
    f64x2 r;
    __asm__("vminpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x2((i64x2)(a < b), a, b);
#endif
}

// NaN stays NaN.
INLINE f64x2 clamp_f64x2(f64x2 x, f64 low, f64 high) { return smaller_f64x2(splat_f64x2(high), larger_f64x2(splat_f64x2(low), x)); }

// a * b + c, rounded once where the machine can.
INLINE f64x2 fma_f64x2(f64x2 a, f64x2 b, f64x2 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX2
    return __builtin_ia32_vfmaddpd(a, b, c);
#elif HAS_NEON
    __asm__("fmla %0.2d, %1.2d, %2.2d" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 2; i++) c[i] = __builtin_fma(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

// expm1(r) = r + r^2 p(r)
INLINE f64x2 expm1_series_f64x2(f64x2 x) {
    f64x2 square = x * x;
    f64x2 p = fma_f64x2(splat_f64x2(0x1.1f2a156b79f3bp-29), x, splat_f64x2(0x1.af5d45e036996p-26));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.27e502ac2c703p-22), x, splat_f64x2(0x1.71ddf922fe366p-19)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.a01a0199be328p-16), x, splat_f64x2(0x1.a01a01af9e7eep-13)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.6c16c16c174cp-10), x, splat_f64x2(0x1.111111110f713p-7)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.5555555555558p-5), x, splat_f64x2(0x1.5555555555559p-3)));
    return fma_f64x2(p, x, splat_f64x2(0x1p-1));
}

#define infinity_f64x2 splat_f64x2(__builtin_inf())

// Replaces the chosen lanes of a result.
OUTLINE f64x2 libm_pow_f64x2(i64x2 chosen, f64x2 a, f64x2 b, f64x2 result) {
    for (int i = 0; i < 2; i++)
        if (chosen[i]) result[i] = __builtin_pow(a[i], b[i]);
    return result;
}

#define ln2_high_f64x2 splat_f64x2(0x1.62e42fefa4p-1)

#define ln2_low_f64x2 splat_f64x2(-0x1.8432a1b0e2634p-43)

#define log2e_f64x2 splat_f64x2(0x1.71547652b82fep+0)

// log((1 + s) / (1 - s)) = 2 s + 2/3 s^3 + s^5 p(s^2)
INLINE f64x2 log_tail_series_f64x2(f64x2 x) {
    f64x2 square = x * x;
    f64x2 p = splat_f64x2(0x1.0e5171f6dedb4p-3);
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.0f7e6128fd3f6p-3), x, splat_f64x2(0x1.3b1efc3288dp-3)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.745ce98dcc169p-3), x, splat_f64x2(0x1.c71c722e53577p-3)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.2492492457362p-2), x, splat_f64x2(0x1.9999999999b35p-2)));
    return p;
}

#define nan_f64x2 splat_f64x2(__builtin_nan(""))

#define sqrt2_f64x2 splat_f64x2(0x1.6a09e667f3bcdp+0)

// x = 2^e m, with m between sqrt(1/2) and sqrt(2). Where log(x) is not finite, e or m makes it so.
INLINE f64x2 split_f64x2(f64x2 x, f64x2 *e) {
#if HAS_AVX512
    f64x2 m;
    u16 high;
    __asm__("vgetmantpd $12, %1, %0" : "=v"(m) : "v"(x));
    __asm__("vgetexppd %1, %0" : "=v"(*e) : "v"(x));
    __asm__("vcmpgepd %2, %1, %0" : "=k"(high) : "v"(m), "v"(sqrt2_f64x2));
    __asm__("vaddpd %1, %0, %0%{%2%}" : "+v"(*e) : "v"(splat_f64x2(1)), "Yk"(high));
    __asm__("vmulpd %1, %0, %0%{%2%}" : "+v"(m) : "v"(splat_f64x2(0.5)), "Yk"(high));
    return m;
#else
    f64x2 least = splat_f64x2(0x1p-1022), shift = splat_f64x2(0x1p52 + 1023);
    if (RARELY(any_i64x2(~((i64x2)(x >= least) & (i64x2)(x < infinity_f64x2))))) {
        i64x2 tiny = (i64x2)(x < least);
        shift = select_f64x2(tiny, shift + 64, select_f64x2((i64x2)(x < infinity_f64x2), shift, -x));
        shift = select_f64x2((i64x2)(x > 0), shift, select_f64x2((i64x2)(x == 0), infinity_f64x2, nan_f64x2));
        x = select_f64x2(tiny, x * 0x1p64f, x);
    }
    u64x2 lowest = (u64x2)(sqrt2_f64x2 / 2), moved = (u64x2)x + ((u64x2)splat_f64x2(1) - lowest);
    *e = (f64x2)(moved >> 52 | (u64x2)splat_f64x2(0x1p52)) - shift;
    return (f64x2)((moved & ((1ull << 52) - 1)) + lowest);
#endif
}

#define two_thirds_f64x2 splat_f64x2(0x1.5555555555555p-1)

#define two_thirds_low_f64x2 splat_f64x2(0x1.5555555555555p-55)

// log(x) as the sum of the result and *low, to about 12 more bits. Needs FMA, and a positive finite x.
INLINE f64x2 long_log_f64x2(f64x2 x, f64x2 *low) {
    f64x2 e, m = split_f64x2(x, &e), f = m - 1, inverse = 1 / (m + 1), s = f * inverse, twice = s + s;
    f64x2 s_low = fma_f64x2(-s, f, f - twice) * inverse, z = s * s, cube = s * z;
    f64x2 cube_low = fma_f64x2(s, fma_f64x2(s, s, -z), fma_f64x2(s, z, -cube));
    f64x2 head = fma_f64x2(cube, two_thirds_f64x2, twice), tail = fma_f64x2(cube, two_thirds_f64x2, twice - head);
    tail = fma_f64x2(cube_low, two_thirds_f64x2, fma_f64x2(s_low + s_low, fma_f64x2(z, z, z + 1), tail));
    tail = fma_f64x2(cube, fma_f64x2(z, log_tail_series_f64x2(z), two_thirds_low_f64x2), tail);
    f64x2 sum = fma_f64x2(e, ln2_high_f64x2, head);
    tail += fma_f64x2(e, ln2_low_f64x2, fma_f64x2(e, ln2_high_f64x2, -sum) + head);
    f64x2 high = sum + tail;
    *low = sum - high + tail;
    return high;
}

INLINE f64x2 flip_sign_f64x2(f64x2 x, u64x2 sign) { return (f64x2)((u64x2)x ^ sign); }

INLINE u64x2 sign_of_f64x2(f64x2 x) { return (u64x2)x & (u64x2)splat_f64x2(-0.0); }

INLINE f64x2 copysign_f64x2(f64x2 a, f64x2 b) { return (f64x2)((u64x2)absolute_f64x2(a) | sign_of_f64x2(b)); }

INLINE f64x2 trunc_f64x2(f64x2 x) {
#if HAS_AVX512
    __asm__("vrndscalepd $11, %1, %0" : "=v"(x) : "v"(x));
    return x;
#elif HAS_AVX2
    __asm__("vroundpd $11, %1, %0" : "=x"(x) : "x"(x));
    return x;
#elif HAS_NEON
    __asm__("frintz %0.2d, %1.2d" : "=w"(x) : "w"(x));
    return x;
#else
    f64x2 a = absolute_f64x2(x), whole = select_f64x2((i64x2)(a < 0x1p52), a + 0x1p52 - 0x1p52, a);
    whole = select_f64x2((i64x2)(whole > a), whole - 1, whole);
    return copysign_f64x2(whole, x);
#endif
}

// Given |x|^y where both are finite and x is not zero, settles the sign and all other cases.
OUTLINE f64x2 power_limits_f64x2(f64x2 x, f64x2 y, f64x2 result) {
    f64x2 a = absolute_f64x2(x), half = y / 2;
    i64x2 whole = (i64x2)(trunc_f64x2(y) == y), odd = whole & (i64x2)(trunc_f64x2(half) != half);
    i64x2 extreme = (i64x2)(a == 0) | (i64x2)(a == infinity_f64x2);
    f64x2 limit = select_f64x2((i64x2)(a < 1) ^ (i64x2)(y < 0), splat_f64x2(0), infinity_f64x2);
    result = select_f64x2(extreme | (i64x2)(absolute_f64x2(y) == infinity_f64x2), limit, result);
    result = flip_sign_f64x2(select_f64x2((i64x2)(a == 1), a, result), sign_of_f64x2(x) & (u64x2)odd);
    result = select_f64x2(((i64x2)(x < 0) & ~whole & ~extreme) | (i64x2)(x != x) | (i64x2)(y != y), nan_f64x2, result);
    return select_f64x2((i64x2)(x == 1) | (i64x2)(y == 0), splat_f64x2(1), result);
}

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f64x2 splat_f64x2(0x1.8p52)

// The power of two whose biased exponent is in the low bits of k.
INLINE f64x2 from_exponent_f64x2(f64x2 k) { return (f64x2)((u64x2)k << 52); }

// p * 2^n, given k = n + rounder + 2046. Two factors reach both the denormals and infinity.
INLINE f64x2 scale_f64x2(f64x2 p, f64x2 k) {
    u64x2 half = (u64x2)k >> 1 << 52;
    return p * (f64x2)half * (f64x2)((u64x2)from_exponent_f64x2(k) - half);
}

INLINE i64x2 splat_i64x2(i64 x) { return (i64x2){x, x}; }

// exp(y log(x)), with enough extra bits in both that small whole powers come out exact.
INLINE f64x2 power_f64x2(f64x2 x, f64x2 y) {
#if HAS_FMA
    f64x2 low, high = long_log_f64x2(absolute_f64x2(x), &low), product = y * high;
    f64x2 t = clamp_f64x2(product, -1418, 710);
    low = select_f64x2((i64x2)(t == product), fma_f64x2(y, low, fma_f64x2(y, high, -product)), splat_f64x2(0));
    f64x2 shift = rounder_f64x2 + 2046, k = fma_f64x2(t, log2e_f64x2, shift), n = k - shift;
    high = fma_f64x2(n, -ln2_high_f64x2, t), low = fma_f64x2(n, -ln2_low_f64x2, low);
    f64x2 r = high + low, head = 1 + high;
    f64x2 result = scale_f64x2(head + fma_f64x2(r * r, expm1_series_f64x2(r), 1 - head + high + low), k);
    i64x2 usual = (i64x2)(x > 0) & (i64x2)(x + absolute_f64x2(y) < infinity_f64x2);
    return RARELY(any_i64x2(~usual)) ? power_limits_f64x2(x, y, result) : result;
#else
    return libm_pow_f64x2(splat_i64x2(-1), x, y, x);
#endif
}

INLINE f64x1 unpad_f64x1(f64x2 v) {
    return (f64x1){v[0]};
}

INLINE f64x1 power_f64x1(f64x1 x, f64x1 y) { return unpad_f64x1(power_f64x2(pad_f64x1(x), pad_f64x1(y))); }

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
    const f64 *restrict in3,
    f64 *restrict out0,
    i64 *restrict out1,
    i64 *restrict out2,
    Monitor *monitor) {
    i64 until_poll = 1048576;
    // line 99: while t < end:
    f64 v0 = in0[0];
    f64 v1 = in1[0];
    f64 v2 = in2[0];
    // line 91: return np.array([y[1], mu * (1 - y[0] ** 2) * y[1] - y[0]])
    f64 v3 = in3[1];
    f64 v4 = in3[0];
    f64 v5 = v3;
    f64 v6 = ((v0 * (1.0 - (v4 * v4))) * v3) - v4;
    // line 99: while t < end:
    i64 v7 = 0L;
    f64 v8 = 1.0e-3;
    i64 v9 = 0L;
    f64 v10 = 0.0;
    out0[0] = v4;
    out0[1] = v3;
    for (i64 i = 0L; i < 9223372036854775807L; i++) {
        if (__builtin_expect_with_probability((until_poll -= 1) < 0, 1, 0)) {
            if (monitor->poll(monitor, 0)) return;
            until_poll = 1048576;
        }
        if (!(v10 < v1)) {
            break;
        }
        // line 100: h = min(h, end - t)
        f64 v11 = v1 - v10;
        f64 v12 = where_f64(v11 < v8, v11, v8);
        // line 101: k2 = van_der_pol(y + 0.5 * h * k1, mu)
        f64 v13 = 5.0e-1 * v12;
        f64 v14 = out0[0];
        f64 v15 = v5;
        f64 v16 = v14 + (v13 * v15);
        f64 v17 = out0[1];
        f64 v18 = v6;
        f64 v19 = v17 + (v13 * v18);
        // line 91: return np.array([y[1], mu * (1 - y[0] ** 2) * y[1] - y[0]])
        f64 v20 = ((v0 * (1.0 - (v16 * v16))) * v19) - v16;
        // line 102: k3 = van_der_pol(y + 0.75 * h * k2, mu)
        f64 v21 = 7.5e-1 * v12;
        f64 v22 = v14 + (v21 * v19);
        f64 v23 = v17 + (v21 * v20);
        // line 91: return np.array([y[1], mu * (1 - y[0] ** 2) * y[1] - y[0]])
        f64 v24 = ((v0 * (1.0 - (v22 * v22))) * v23) - v22;
        // line 103: proposal = y + h * (2 * k1 + 3 * k2 + 4 * k3) / 9
        f64 v25 = v14 + ((v12 * (((2.0 * v15) + (3.0 * v19)) + (4.0 * v23))) / 9.0);
        f64 v26 = v25;
        f64 v27 = v17 + ((v12 * (((2.0 * v18) + (3.0 * v20)) + (4.0 * v24))) / 9.0);
        f64 v28 = v27;
        // line 91: return np.array([y[1], mu * (1 - y[0] ** 2) * y[1] - y[0]])
        f64 v29 = v27;
        f64 v30 = ((v0 * (1.0 - (v25 * v25))) * v27) - v25;
        // line 105: error = np.max(np.abs(h * (-5 * k1 / 72 + k2 / 12 + k3 / 9 - k4 / 8))) / tolerance
        f64 v31 = maximum_f64(absolute_f64(v12 * ((((((-5.0) * v15) / 7.2e+1) + (v19 / 1.2e+1)) + (v23 / 9.0)) - (v29 / 8.0))), absolute_f64(v12 * ((((((-5.0) * v18) / 7.2e+1) + (v20 / 1.2e+1)) + (v24 / 9.0)) - (v30 / 8.0))));
        f64 v32 = v31 / v2;
        // line 106: if error <= 1:
        f64 v33 = 0.0;
        i64 v34 = 0L;
        i64 v35 = 0L;
        if (v32 <= 1.0) {
            // line 108: accepted += 1
            v33 = v10 + v12;
            v34 = v7 + 1L;
            v35 = v9;
        }
        else {
            // line 99: while t < end:
            v26 = out0[0];
            v28 = out0[1];
            v29 = v5;
            v30 = v6;
            // line 110: rejected += 1
            v33 = v10;
            v34 = v7;
            v35 = v9 + 1L;
        }
        // line 111: h *= min(5.0, max(0.2, 0.9 * (error + 1e-12) ** (-1 / 3)))
        f64 v36 = 9.0e-1 * power_f64x1((f64x1){v32 + 1.0e-12}, (f64x1){-3.333333333333333e-1})[0];
        f64 v37 = where_f64(2.0e-1 < v36, v36, 2.0e-1);
        // line 106: if error <= 1:
        out0[0] = v26;
        out0[1] = v28;
        v5 = v29;
        v6 = v30;
        // line 111: h *= min(5.0, max(0.2, 0.9 * (error + 1e-12) ** (-1 / 3)))
        v7 = v34;
        v8 = v12 * where_f64(v37 < 5.0, v37, 5.0);
        v9 = v35;
        v10 = v33;
    }
    // line 99: while t < end:
    out1[0] = v7;
    out2[0] = v9;
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const f64 *)operands[0],
        (const f64 *)operands[1],
        (const f64 *)operands[2],
        (const f64 *)operands[3],
        (f64 *)operands[4],
        (i64 *)operands[5],
        (i64 *)operands[6],
        (Monitor *)operands[7]);
}
