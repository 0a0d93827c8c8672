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

typedef i32 boolx16 __attribute__((vector_size(64)));
typedef f32 f32x1 __attribute__((vector_size(4)));
typedef f32 f32x16 __attribute__((vector_size(64)));
typedef f32 f32x4 __attribute__((vector_size(16)));
typedef f32 f32x8 __attribute__((vector_size(32)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef u32 u32x16 __attribute__((vector_size(64)));

INLINE f32x4 add_f32x4(f32x4 a, f32x4 b) { return a + b; }

#if defined(__clang__)
#define shuffle_f32x4(a, b, ...) __builtin_shufflevector((f32x4)(a), (f32x4)(b), __VA_ARGS__)
#else
#define shuffle_f32x4(a, b, ...) __builtin_shuffle((f32x4)(a), (f32x4)(b), (i32x4){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x4(f32x4 v) {
    v = add_f32x4(v, shuffle_f32x4(v, v, 2, 3, 0, 1));
    return (f32x1){add_f32x4(v, shuffle_f32x4(v, v, 0 ^ 1, 1 ^ 1, 2 ^ 1, 3 ^ 1))[0]};
}

INLINE f32x4 high_half_f32x8(f32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { f32x8 whole; f32x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f32x4 low_half_f32x8(f32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { f32x8 whole; f32x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x8(f32x8 v) {
    return across_add_f32x4(add_f32x4(low_half_f32x8(v), high_half_f32x8(v)));
}

INLINE f32x8 add_f32x8(f32x8 a, f32x8 b) { return a + b; }

INLINE f32x8 high_half_f32x16(f32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 8 + 0, 8 + 1, 8 + 2, 8 + 3, 8 + 4, 8 + 5, 8 + 6, 8 + 7);
#else
    union { f32x16 whole; f32x8 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f32x8 low_half_f32x16(f32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    union { f32x16 whole; f32x8 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x16(f32x16 v) {
    return across_add_f32x8(add_f32x8(low_half_f32x16(v), high_half_f32x16(v)));
}

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE boolx16 mask_i32x16(i32x16 mask) { return to_i32_i32x16(mask); }

INLINE boolx16 equal_f32x16(f32x16 a, f32x16 b) {
    return mask_i32x16((i32x16)(a == b));
}

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x16 larger_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    f32x16 r;
    __asm__("vmaxps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x16((i32x16)(a > b), a, b);
#endif
}

// Gives b when the two are equal or either is NaN.
INLINE f32x16 smaller_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    f32x16 r;
    __asm__("vminps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x16((i32x16)(a < b), a, b);
#endif
}

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

// NaN stays NaN.
INLINE f32x16 clamp_f32x16(f32x16 x, f32 low, f32 high) { return smaller_f32x16(splat_f32x16(high), larger_f32x16(splat_f32x16(low), x)); }

// a * b + c, rounded once where the machine can.
INLINE f32x16 fma_f32x16(f32x16 a, f32x16 b, f32x16 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX512
    return __builtin_ia32_vfmaddps512_mask(a, b, c, -1, 4);
#elif 0
    __asm__("fmla %0.4s, %1.4s, %2.4s" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 16; i++) c[i] = __builtin_fmaf(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

// exp(r) = 1 + r p(r)
INLINE f32x16 exp_series_f32x16(f32x16 x) {
    f32x16 p = splat_f32x16(0x1.0f9722p-7f);
    p = fma_f32x16(p, x, splat_f32x16(0x1.573bb4p-5f));
    p = fma_f32x16(p, x, splat_f32x16(0x1.555a8cp-3f));
    p = fma_f32x16(p, x, splat_f32x16(0x1.fffdc2p-2f));
    p = fma_f32x16(p, x, splat_f32x16(0x1.fffff6p-1f));
    return p;
}

// exp(r) = 1 + r p(r)
INLINE f32x16 exp_step_series_f32x16(f32x16 x) {
    f32x16 p = splat_f32x16(0x1.000054p-1f);
    p = fma_f32x16(p, x, splat_f32x16(0x1.0000f6p+0f));
    return p;
}

#if HAS_AVX512
static const f32x16 exp_table_f32x16[1][2] = {
    {{0x1p+0f, 0x1.059b0ep+0f, 0x1.0b5586p+0f, 0x1.11301ep+0f, 0x1.172b84p+0f, 0x1.1d4874p+0f, 0x1.2387a6p+0f,
      0x1.29e9ep+0f, 0x1.306fep+0f, 0x1.371a74p+0f, 0x1.3dea64p+0f, 0x1.44e086p+0f, 0x1.4bfdaep+0f,
      0x1.5342b6p+0f, 0x1.5ab07ep+0f, 0x1.6247ecp+0f}, {0x1.6a09e6p+0f, 0x1.71f75ep+0f, 0x1.7a1148p+0f,
      0x1.82589ap+0f, 0x1.8ace54p+0f, 0x1.93737cp+0f, 0x1.9c4918p+0f, 0x1.a5503cp+0f, 0x1.ae89fap+0f,
      0x1.b7f77p+0f, 0x1.c199bep+0f, 0x1.cb720ep+0f, 0x1.d5818ep+0f, 0x1.dfc974p+0f, 0x1.ea4afap+0f,
      0x1.f50766p+0f}},
};
#endif

#define log2e_f32x16 splat_f32x16(0x1.715476p+0f)

#if HAS_AVX512
// The entries of a two-register table that the low bits of each lane name.
INLINE f32x16 lookup_f32x16(const f32x16 *table, f32x16 index) {
    union { f32x16 whole; f32x16 part; } entries = {table[0]};
#if defined(__clang__) // which cannot always name the whole register that holds an operand
    union { f32x16 part; f32x16 whole; } wide = {index};
    __asm__("vpermt2ps %2, %1, %0" : "+v"(entries.whole) : "v"(wide.whole), "v"(table[1]));
#else
    __asm__("vpermt2ps %2, %g1, %0" : "+v"(entries.whole) : "v"(index), "vm"(table[1]));
#endif
    return entries.part;
}
#endif

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f32x16 splat_f32x16(0x1.8p23)

// The power of two whose biased exponent is in the low bits of k.
INLINE f32x16 from_exponent_f32x16(f32x16 k) { return (f32x16)((u32x16)k << 23); }

// p * 2^n, given k = n + rounder + 254. Two factors reach both the denormals and infinity.
INLINE f32x16 scale_f32x16(f32x16 p, f32x16 k) {
    u32x16 half = (u32x16)k >> 1 << 23;
    return p * (f32x16)half * (f32x16)((u32x16)from_exponent_f32x16(k) - half);
}

#define ln2_high_f32x16 splat_f32x16(0x1.62e4p-1f)

#define ln2_low_f32x16 splat_f32x16(0x1.7f7d1cp-20f)

INLINE f32x16 without_ln2_f32x16(f32x16 x, f32x16 n) { return fma_f32x16(n, -ln2_low_f32x16, fma_f32x16(n, -ln2_high_f32x16, x)); }

INLINE f32x16 exp_f32x16(f32x16 x) {
#if HAS_AVX512
    // n is a multiple of 1/32, and a table has 2 to its fraction. A huge x needs no clamp, because a
    // polynomial of even degree stays positive. The mask spares masked scores the cost of underflow.
    f32x16 shift = rounder_f32x16 / 32, k = fma_f32x16(x, log2e_f32x16, shift), n = k - shift;
    f32x16 r = without_ln2_f32x16(x, n), step = lookup_f32x16(exp_table_f32x16[0], k);
    f32x16 p = fma_f32x16(step * r, exp_step_series_f32x16(r), step), result;
    u16 live;
    __asm__("vcmpnlt_uqps %2, %1, %0" : "=k"(live) : "v"(x), "v"(splat_f32x16(-104)));
    __asm__("vscalefps %2, %1, %0%{%3%}%{z%}" : "=v"(result) : "v"(p), "v"(n), "Yk"(live));
    return result;
#else
    // At the lower limit a factor is exactly zero, which spares masked scores the cost of underflow.
    x = clamp_f32x16(x, -176, 89);
    f32x16 shift = rounder_f32x16 + 254, k = fma_f32x16(x, log2e_f32x16, shift), r = without_ln2_f32x16(x, k - shift);
    return scale_f32x16(fma_f32x16(exp_series_f32x16(r), r, splat_f32x16(1)), k);
#endif
}

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f32x16 maximum_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordps %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxps %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f32x16((i32x16)(a == a), larger_f32x16(a, b), a);
#endif
}

#if defined(__clang__)
#define shuffle_f32x16(a, b, ...) __builtin_shufflevector((f32x16)(a), (f32x16)(b), __VA_ARGS__)
#else
#define shuffle_f32x16(a, b, ...) __builtin_shuffle((f32x16)(a), (f32x16)(b), (i32x16){__VA_ARGS__})
#endif

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    f32 *const out0 = (f32 *)operands[2];
    f32 *const out1 = (f32 *)operands[3];
    f32 *const out2 = (f32 *)operands[4];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f32x16 v0_part0 = splat_f32x16(0.0f);
        f32x16 v0_sum0 = splat_f32x16(0.0f), v0_error0 = splat_f32x16(0.0f);
        for (int64_t j_block = 0; j_block < 1024; j_block += 256) {
            for (int64_t j = j_block; j < j_block + 256; j += 16) {
                __builtin_prefetch(in0 + i * 10240 + j * 10 + 1033);
                __builtin_prefetch(in0 + i * 10240 + j * 10 + 1049);
                __builtin_prefetch(in0 + i * 10240 + j * 10 + 1065);
                __builtin_prefetch(in0 + i * 10240 + j * 10 + 1081);
                __builtin_prefetch(in0 + i * 10240 + j * 10 + 1097);
                __builtin_prefetch(in0 + i * 10240 + j * 10 + 1113);
                __builtin_prefetch(in0 + i * 10240 + j * 10 + 1129);
                __builtin_prefetch(in0 + i * 10240 + j * 10 + 1145);
                __builtin_prefetch(in0 + i * 10240 + j * 10 + 1161);
                __builtin_prefetch(in0 + i * 10240 + j * 10 + 1177);
                __builtin_prefetch(in1 + i * 10240 + j * 10 + 1033);
                __builtin_prefetch(in1 + i * 10240 + j * 10 + 1049);
                __builtin_prefetch(in1 + i * 10240 + j * 10 + 1065);
                __builtin_prefetch(in1 + i * 10240 + j * 10 + 1081);
                __builtin_prefetch(in1 + i * 10240 + j * 10 + 1097);
                __builtin_prefetch(in1 + i * 10240 + j * 10 + 1113);
                __builtin_prefetch(in1 + i * 10240 + j * 10 + 1129);
                __builtin_prefetch(in1 + i * 10240 + j * 10 + 1145);
                __builtin_prefetch(in1 + i * 10240 + j * 10 + 1161);
                __builtin_prefetch(in1 + i * 10240 + j * 10 + 1177);
                __builtin_prefetch(out0 + i * 1024 + j + 1024);
                __builtin_prefetch(out1 + i * 1024 + j + 1024);
                const f32x16 t0 = load_f32x16(&in0[i * 10240 + j * 10]);
                const f32x16 t1 = load_f32x16(&in0[i * 10240 + j * 10 + 16]);
                const f32x16 t2 = load_f32x16(&in0[i * 10240 + j * 10 + 32]);
                const f32x16 t3 = load_f32x16(&in0[i * 10240 + j * 10 + 48]);
                const f32x16 t4 = load_f32x16(&in0[i * 10240 + j * 10 + 64]);
                const f32x16 t5 = load_f32x16(&in0[i * 10240 + j * 10 + 80]);
                const f32x16 t6 = load_f32x16(&in0[i * 10240 + j * 10 + 96]);
                const f32x16 t7 = load_f32x16(&in0[i * 10240 + j * 10 + 112]);
                const f32x16 t8 = load_f32x16(&in0[i * 10240 + j * 10 + 128]);
                const f32x16 t9 = load_f32x16(&in0[i * 10240 + j * 10 + 144]);
                const f32x16 t10 = shuffle_f32x16(t0, t1, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t11 = shuffle_f32x16(t2, t3, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t12 = shuffle_f32x16(t4, t5, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t13 = shuffle_f32x16(t6, t7, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t14 = shuffle_f32x16(t8, t9, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t15 = shuffle_f32x16(t10, t11, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t16 = shuffle_f32x16(t15, t12, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t17 = shuffle_f32x16(t16, t13, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t18 = shuffle_f32x16(t17, t14, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t19 = shuffle_f32x16(t18, t18, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27);
                const f32x16 v1 = t19;
                const f32x16 t20 = shuffle_f32x16(t0, t1, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
                const f32x16 t21 = shuffle_f32x16(t2, t3, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
                const f32x16 t22 = shuffle_f32x16(t4, t5, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
                const f32x16 t23 = shuffle_f32x16(t6, t7, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
                const f32x16 t24 = shuffle_f32x16(t8, t9, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
                const f32x16 t25 = shuffle_f32x16(t20, t21, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t26 = shuffle_f32x16(t25, t22, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t27 = shuffle_f32x16(t26, t23, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t28 = shuffle_f32x16(t27, t24, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t29 = shuffle_f32x16(t28, t28, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27);
                const f32x16 v2 = t29;
                const f32x16 t30 = shuffle_f32x16(t10, t11, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t31 = shuffle_f32x16(t30, t12, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t32 = shuffle_f32x16(t31, t13, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t33 = shuffle_f32x16(t32, t14, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t34 = shuffle_f32x16(t33, t33, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28);
                const f32x16 v3 = t34;
                const f32x16 t35 = shuffle_f32x16(t20, t21, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t36 = shuffle_f32x16(t35, t22, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t37 = shuffle_f32x16(t36, t23, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t38 = shuffle_f32x16(t37, t24, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t39 = shuffle_f32x16(t38, t38, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28);
                const f32x16 v4 = t39;
                const f32x16 t40 = shuffle_f32x16(t10, t11, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t41 = shuffle_f32x16(t40, t12, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t42 = shuffle_f32x16(t41, t13, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t43 = shuffle_f32x16(t42, t14, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t44 = shuffle_f32x16(t43, t43, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29);
                const f32x16 v5 = t44;
                const f32x16 t45 = shuffle_f32x16(t20, t21, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t46 = shuffle_f32x16(t45, t22, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t47 = shuffle_f32x16(t46, t23, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t48 = shuffle_f32x16(t47, t24, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t49 = shuffle_f32x16(t48, t48, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29);
                const f32x16 v6 = t49;
                const f32x16 t50 = shuffle_f32x16(t10, t11, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t51 = shuffle_f32x16(t50, t12, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t52 = shuffle_f32x16(t51, t13, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t53 = shuffle_f32x16(t52, t14, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t54 = shuffle_f32x16(t53, t53, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30);
                const f32x16 v7 = t54;
                const f32x16 t55 = shuffle_f32x16(t20, t21, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t56 = shuffle_f32x16(t55, t22, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t57 = shuffle_f32x16(t56, t23, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t58 = shuffle_f32x16(t57, t24, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t59 = shuffle_f32x16(t58, t58, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30);
                const f32x16 v8 = t59;
                const f32x16 t60 = shuffle_f32x16(t10, t11, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t61 = shuffle_f32x16(t60, t12, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t62 = shuffle_f32x16(t61, t13, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t63 = shuffle_f32x16(t62, t14, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t64 = shuffle_f32x16(t63, t63, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31);
                const f32x16 v9 = t64;
                const f32x16 t65 = shuffle_f32x16(t20, t21, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t66 = shuffle_f32x16(t65, t22, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t67 = shuffle_f32x16(t66, t23, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t68 = shuffle_f32x16(t67, t24, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t69 = shuffle_f32x16(t68, t68, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31);
                const f32x16 v10 = t69;
                // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                const f32x16 v11 = maximum_f32x16(v1, v2);
                const f32x16 v12 = maximum_f32x16(v3, v4);
                const f32x16 v13 = maximum_f32x16(v5, v6);
                const f32x16 v14 = maximum_f32x16(v7, v8);
                const f32x16 v15 = maximum_f32x16(v9, v10);
                const f32x16 v16 = maximum_f32x16(v11, v12);
                const f32x16 v17 = maximum_f32x16(v13, v14);
                const f32x16 v18 = maximum_f32x16(v15, v16);
                const f32x16 v19 = maximum_f32x16(v17, v18);
                const f32x16 v20 = v1 - v19;
                const f32x16 v21 = exp_f32x16(v20);
                const f32x16 v22 = v2 - v19;
                const f32x16 v23 = exp_f32x16(v22);
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v24 = v21 + v23;
                // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                const f32x16 v25 = v3 - v19;
                const f32x16 v26 = exp_f32x16(v25);
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v27 = v24 + v26;
                // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                const f32x16 v28 = v4 - v19;
                const f32x16 v29 = exp_f32x16(v28);
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v30 = v27 + v29;
                // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                const f32x16 v31 = v5 - v19;
                const f32x16 v32 = exp_f32x16(v31);
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v33 = v30 + v32;
                // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                const f32x16 v34 = v6 - v19;
                const f32x16 v35 = exp_f32x16(v34);
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v36 = v33 + v35;
                // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                const f32x16 v37 = v7 - v19;
                const f32x16 v38 = exp_f32x16(v37);
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v39 = v36 + v38;
                // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                const f32x16 v40 = v8 - v19;
                const f32x16 v41 = exp_f32x16(v40);
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v42 = v39 + v41;
                // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                const f32x16 v43 = v9 - v19;
                const f32x16 v44 = exp_f32x16(v43);
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v45 = v42 + v44;
                // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                const f32x16 v46 = v10 - v19;
                const f32x16 v47 = exp_f32x16(v46);
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v48 = v45 + v47;
                const f32x16 v49 = v21 / v48;
                const f32x16 t70 = load_f32x16(&in1[i * 10240 + j * 10]);
                const f32x16 t71 = load_f32x16(&in1[i * 10240 + j * 10 + 16]);
                const f32x16 t72 = load_f32x16(&in1[i * 10240 + j * 10 + 32]);
                const f32x16 t73 = load_f32x16(&in1[i * 10240 + j * 10 + 48]);
                const f32x16 t74 = load_f32x16(&in1[i * 10240 + j * 10 + 64]);
                const f32x16 t75 = load_f32x16(&in1[i * 10240 + j * 10 + 80]);
                const f32x16 t76 = load_f32x16(&in1[i * 10240 + j * 10 + 96]);
                const f32x16 t77 = load_f32x16(&in1[i * 10240 + j * 10 + 112]);
                const f32x16 t78 = load_f32x16(&in1[i * 10240 + j * 10 + 128]);
                const f32x16 t79 = load_f32x16(&in1[i * 10240 + j * 10 + 144]);
                const f32x16 t80 = shuffle_f32x16(t70, t71, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t81 = shuffle_f32x16(t72, t73, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t82 = shuffle_f32x16(t74, t75, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t83 = shuffle_f32x16(t76, t77, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t84 = shuffle_f32x16(t78, t79, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t85 = shuffle_f32x16(t80, t81, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t86 = shuffle_f32x16(t85, t82, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t87 = shuffle_f32x16(t86, t83, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t88 = shuffle_f32x16(t87, t84, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t89 = shuffle_f32x16(t88, t88, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27);
                const f32x16 v50 = t89;
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v51 = v49 * v50;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v52 = v23 / v48;
                const f32x16 t90 = shuffle_f32x16(t70, t71, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
                const f32x16 t91 = shuffle_f32x16(t72, t73, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
                const f32x16 t92 = shuffle_f32x16(t74, t75, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
                const f32x16 t93 = shuffle_f32x16(t76, t77, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
                const f32x16 t94 = shuffle_f32x16(t78, t79, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
                const f32x16 t95 = shuffle_f32x16(t90, t91, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t96 = shuffle_f32x16(t95, t92, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t97 = shuffle_f32x16(t96, t93, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t98 = shuffle_f32x16(t97, t94, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t99 = shuffle_f32x16(t98, t98, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27);
                const f32x16 v53 = t99;
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v54 = v52 * v53;
                const f32x16 v55 = v51 + v54;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v56 = v26 / v48;
                const f32x16 t100 = shuffle_f32x16(t80, t81, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t101 = shuffle_f32x16(t100, t82, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t102 = shuffle_f32x16(t101, t83, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t103 = shuffle_f32x16(t102, t84, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t104 = shuffle_f32x16(t103, t103, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28);
                const f32x16 v57 = t104;
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v58 = v56 * v57;
                const f32x16 v59 = v55 + v58;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v60 = v29 / v48;
                const f32x16 t105 = shuffle_f32x16(t90, t91, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t106 = shuffle_f32x16(t105, t92, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t107 = shuffle_f32x16(t106, t93, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t108 = shuffle_f32x16(t107, t94, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t109 = shuffle_f32x16(t108, t108, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28);
                const f32x16 v61 = t109;
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v62 = v60 * v61;
                const f32x16 v63 = v59 + v62;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v64 = v32 / v48;
                const f32x16 t110 = shuffle_f32x16(t80, t81, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t111 = shuffle_f32x16(t110, t82, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t112 = shuffle_f32x16(t111, t83, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t113 = shuffle_f32x16(t112, t84, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t114 = shuffle_f32x16(t113, t113, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29);
                const f32x16 v65 = t114;
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v66 = v64 * v65;
                const f32x16 v67 = v63 + v66;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v68 = v35 / v48;
                const f32x16 t115 = shuffle_f32x16(t90, t91, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t116 = shuffle_f32x16(t115, t92, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t117 = shuffle_f32x16(t116, t93, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t118 = shuffle_f32x16(t117, t94, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t119 = shuffle_f32x16(t118, t118, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29);
                const f32x16 v69 = t119;
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v70 = v68 * v69;
                const f32x16 v71 = v67 + v70;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v72 = v38 / v48;
                const f32x16 t120 = shuffle_f32x16(t80, t81, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t121 = shuffle_f32x16(t120, t82, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t122 = shuffle_f32x16(t121, t83, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t123 = shuffle_f32x16(t122, t84, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t124 = shuffle_f32x16(t123, t123, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30);
                const f32x16 v73 = t124;
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v74 = v72 * v73;
                const f32x16 v75 = v71 + v74;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v76 = v41 / v48;
                const f32x16 t125 = shuffle_f32x16(t90, t91, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t126 = shuffle_f32x16(t125, t92, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t127 = shuffle_f32x16(t126, t93, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t128 = shuffle_f32x16(t127, t94, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
                const f32x16 t129 = shuffle_f32x16(t128, t128, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30);
                const f32x16 v77 = t129;
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v78 = v76 * v77;
                const f32x16 v79 = v75 + v78;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v80 = v44 / v48;
                const f32x16 t130 = shuffle_f32x16(t80, t81, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t131 = shuffle_f32x16(t130, t82, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t132 = shuffle_f32x16(t131, t83, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t133 = shuffle_f32x16(t132, t84, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t134 = shuffle_f32x16(t133, t133, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31);
                const f32x16 v81 = t134;
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v82 = v80 * v81;
                const f32x16 v83 = v79 + v82;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v84 = v47 / v48;
                const f32x16 t135 = shuffle_f32x16(t90, t91, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
                const f32x16 t136 = shuffle_f32x16(t135, t92, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
                const f32x16 t137 = shuffle_f32x16(t136, t93, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
                const f32x16 t138 = shuffle_f32x16(t137, t94, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
                const f32x16 t139 = shuffle_f32x16(t138, t138, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31);
                const f32x16 v85 = t139;
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v86 = v84 * v85;
                const f32x16 v87 = v83 + v86;
                v0_part0 = v87 + v0_part0;
                store_f32x16(&out0[i * 1024 + j], v19);
                store_f32x16(&out1[i * 1024 + j], v48);
            }
            {
                const f32x16 block = v0_part0, next = v0_sum0 + block, taken = next - v0_sum0;
                v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
            }
            v0_part0 = splat_f32x16(0.0f);
        }
        const f32x1 v0 = across_add_f32x16(where_f32x16(equal_f32x16(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
        out2[i] = v0[0];
    }
}
