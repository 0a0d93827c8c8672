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

INLINE f64x2 splat_f64x2(f64 x) { return (f64x2){x, x}; }

#define ln2_f64x2 splat_f64x2(0x1.62e42fefa39efp-1)

// log((1 + s) / (1 - s)) = 2 s + s^3 p(s^2)
INLINE f64x2 log_series_f64x2(f64x2 x) {
    f64x2 square = x * x;
    f64x2 p = splat_f64x2(0x1.2f13f50ca9bc3p-3);
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.39a05d4f0aa3p-3), x, splat_f64x2(0x1.74664b9a2d73cp-3)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.c71c51cfe71d1p-3), x, splat_f64x2(0x1.2492494231e6ap-2)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.999999997f9a1p-2), x, splat_f64x2(0x1.5555555555593p-1)));
    return p;
}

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

#define infinity_f64x2 splat_f64x2(__builtin_inf())

#define nan_f64x2 splat_f64x2(__builtin_nan(""))

INLINE f64x2 select_f64x2(i64x2 mask, f64x2 a, f64x2 b) { return (f64x2)((mask & (i64x2)a) | (~mask & (i64x2)b)); }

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

INLINE f64x2 log_f64x2(f64x2 x) {
    f64x2 e, m = split_f64x2(x, &e), f = m - 1, s = f / (m + 1), z = s * s;
    // 2 s = f - s f, which leaves the rounding of s in a small term.
    f64x2 rest = fma_f64x2(-s, fma_f64x2(-z, log_series_f64x2(z), f), f);
    return fma_f64x2(e, ln2_f64x2, rest);
}

INLINE f64x2 pad_f64x1(f64x1 v) {
    // Repeating the lanes keeps the spare ones from taking a slow path.
    return (f64x2){v[0], v[0]};
}

INLINE f64x1 unpad_f64x1(f64x2 v) {
    return (f64x1){v[0]};
}

INLINE f64x1 log_f64x1(f64x1 x) { return unpad_f64x1(log_f64x2(pad_f64x1(x))); }

INLINE f64 where_f64(_Bool condition, f64 a, f64 b) { return condition ? a : b; }

static void run_nest(
    const f64 *restrict in0,
    const f64 *restrict in1,
    const f64 *restrict in2,
    const f64 *restrict in3,
    const f64 *restrict in4,
    f64 *restrict out0,
    f64 *restrict out1,
    f64 *restrict out2,
    f64 *restrict out3) {
    // line 31: for item in items:
    f64 v0 = in0[0];
    f64 v1 = in1[0];
    // line 56: meetings = prey * predators
    f64 v2 = v0 * v1;
    // line 57: prey = prey + 0.002 * (rates[0] * prey - rates[1] * meetings)
    f64 v3 = v0 + (2.0e-3 * ((in2[0] * v0) - (in2[1] * v2)));
    // line 59: return prey, predators, misfit + (np.log(prey) - seen) ** 2
    f64 v4 = log_f64x1((f64x1){v3})[0] - in3[0];
    // line 31: for item in items:
    f64 v5 = v3;
    f64 v6 = v1 + (2.0e-3 * ((in2[2] * v2) - (in2[3] * v1)));
    f64 v7 = in4[0] + (v4 * v4);
    i64 v8 = 0L;
    // line 57: prey = prey + 0.002 * (rates[0] * prey - rates[1] * meetings)
    f64 v9 = in2[0];
    f64 v10 = in2[1];
    // line 31: for item in items:
    f64 v11 = in2[2];
    f64 v12 = in2[3];
    for (i64 i = 1L; i < 3000L; i++) {
        out0[v8] = v5;
        out1[v8] = v6;
        // line 56: meetings = prey * predators
        f64 v13 = v5 * v6;
        // line 57: prey = prey + 0.002 * (rates[0] * prey - rates[1] * meetings)
        f64 v14 = v5 + (2.0e-3 * ((v9 * v5) - (v10 * v13)));
        // line 59: return prey, predators, misfit + (np.log(prey) - seen) ** 2
        f64 v15 = log_f64x1((f64x1){v14})[0] - in3[i];
        // line 31: for item in items:
        v5 = v14;
        v6 = v6 + (2.0e-3 * ((v11 * v13) - (v12 * v6)));
        v7 = v7 + (v15 * v15);
        v8 = v8 + 1L;
    }
    f64 v16 = 0.0;
    f64 v17 = 0.0;
    out2[0] = 0.0;
    out2[1] = 0.0;
    out2[2] = 0.0;
    out2[3] = 0.0;
    // line 57: prey = prey + 0.002 * (rates[0] * prey - rates[1] * meetings)
    f64 v18 = in2[1];
    f64 v19 = in2[0];
    // line 56: meetings = prey * predators
    f64 v20 = in2[2];
    f64 v21 = in2[3];
    // line 31: for item in items:
    for (i64 i = 0L; i < 2999L; i++) {
        i64 v22 = 2998L - i;
        f64 v23 = out0[v22];
        f64 v24 = out1[v22];
        // line 56: meetings = prey * predators
        f64 v25 = v23 * v24;
        // line 57: prey = prey + 0.002 * (rates[0] * prey - rates[1] * meetings)
        f64 v26 = v23 + (2.0e-3 * ((v19 * v23) - (v18 * v25)));
        // line 59: return prey, predators, misfit + (np.log(prey) - seen) ** 2
        f64 v27 = where_f64(1.0 == 0.0, 0.0, 1.0 * (log_f64x1((f64x1){v26})[0] - in3[1L + v22]));
        f64 v28 = v27 + v27;
        // line 58: predators = predators + 0.002 * (rates[2] * meetings - rates[3] * predators)
        f64 v29 = v17 * 2.0e-3;
        f64 v30 = -v29;
        _Bool v31 = v30 == 0.0;
        _Bool v32 = v29 == 0.0;
        // line 57: prey = prey + 0.002 * (rates[0] * prey - rates[1] * meetings)
        f64 v33 = v16 + where_f64(v28 == 0.0, 0.0, v28 / v26);
        f64 v34 = v33 * 2.0e-3;
        f64 v35 = -v34;
        _Bool v36 = v35 == 0.0;
        _Bool v37 = v34 == 0.0;
        // line 56: meetings = prey * predators
        f64 v38 = where_f64(v32, 0.0, v29 * v20) + where_f64(v36, 0.0, v35 * v18);
        _Bool v39 = v38 == 0.0;
        out2[2] = out2[2] + where_f64(v32, 0.0, v29 * v25);
        out2[3] = out2[3] + where_f64(v31, 0.0, v30 * v24);
        out2[0] = out2[0] + where_f64(v37, 0.0, v34 * v23);
        out2[1] = out2[1] + where_f64(v36, 0.0, v35 * v25);
        v16 = (v33 + where_f64(v37, 0.0, v34 * v19)) + where_f64(v39, 0.0, v38 * v24);
        v17 = (v17 + where_f64(v31, 0.0, v30 * v21)) + where_f64(v39, 0.0, v38 * v23);
    }
    // line 59: return prey, predators, misfit + (np.log(prey) - seen) ** 2
    f64 v40 = where_f64(1.0 == 0.0, 0.0, 1.0 * v4);
    f64 v41 = v40 + v40;
    // line 58: predators = predators + 0.002 * (rates[2] * meetings - rates[3] * predators)
    f64 v42 = v17 * 2.0e-3;
    f64 v43 = -v42;
    // line 57: prey = prey + 0.002 * (rates[0] * prey - rates[1] * meetings)
    f64 v44 = (v16 + where_f64(v41 == 0.0, 0.0, v41 / v3)) * 2.0e-3;
    f64 v45 = -v44;
    out2[3] = out2[3] + where_f64(v43 == 0.0, 0.0, v43 * v1);
    out2[2] = out2[2] + where_f64(v42 == 0.0, 0.0, v42 * v2);
    out2[1] = out2[1] + where_f64(v45 == 0.0, 0.0, v45 * v2);
    out2[0] = out2[0] + where_f64(v44 == 0.0, 0.0, v44 * v0);
    out3[0] = v7;
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const f64 *)operands[0],
        (const f64 *)operands[1],
        (const f64 *)operands[2],
        (const f64 *)operands[3],
        (const f64 *)operands[4],
        (f64 *)operands[5],
        (f64 *)operands[6],
        (f64 *)operands[7],
        (f64 *)operands[8]);
}
