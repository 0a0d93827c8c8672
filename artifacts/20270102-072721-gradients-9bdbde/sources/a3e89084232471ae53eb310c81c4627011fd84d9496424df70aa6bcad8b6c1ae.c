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
typedef i32 i32x8 __attribute__((vector_size(32)));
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

INLINE f32x4 select_f32x4(i32x4 mask, f32x4 a, f32x4 b) { return (f32x4)((mask & (i32x4)a) | (~mask & (i32x4)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x4 larger_f32x4(f32x4 a, f32x4 b) {
#if HAS_AVX2
    f32x4 r;
    __asm__("vmaxps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x4((i32x4)(a > b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f32x4 maximum_f32x4(f32x4 a, f32x4 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordps %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxps %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f32x4((i32x4)(a == a), larger_f32x4(a, b), a);
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_maximum_f32x4(f32x4 v) {
    v = maximum_f32x4(v, shuffle_f32x4(v, v, 2, 3, 0, 1));
    return (f32x1){maximum_f32x4(v, shuffle_f32x4(v, v, 0 ^ 1, 1 ^ 1, 2 ^ 1, 3 ^ 1))[0]};
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_maximum_f32x8(f32x8 v) {
    return across_maximum_f32x4(maximum_f32x4(low_half_f32x8(v), high_half_f32x8(v)));
}

INLINE f32x8 select_f32x8(i32x8 mask, f32x8 a, f32x8 b) { return (f32x8)((mask & (i32x8)a) | (~mask & (i32x8)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x8 larger_f32x8(f32x8 a, f32x8 b) {
#if HAS_AVX2
    f32x8 r;
    __asm__("vmaxps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x8((i32x8)(a > b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f32x8 maximum_f32x8(f32x8 a, f32x8 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordps %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxps %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f32x8((i32x8)(a == a), larger_f32x8(a, b), a);
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_maximum_f32x16(f32x16 v) {
    return across_maximum_f32x8(maximum_f32x8(low_half_f32x16(v), high_half_f32x16(v)));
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

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    f32 *const out0 = (f32 *)operands[2];
    f32 *const out1 = (f32 *)operands[3];
    f32 *const out2 = (f32 *)operands[4];
    f32 *const kept_v25_0 = (f32 *)(scratch + 0);
    f32 *const kept_v27_1 = (f32 *)(scratch + 4096);
    f32 *const kept_v29_2 = (f32 *)(scratch + 8192);
    f32 *const kept_v31_3 = (f32 *)(scratch + 12288);
    f32 *const kept_v33_4 = (f32 *)(scratch + 16384);
    f32 *const kept_v35_5 = (f32 *)(scratch + 20480);
    f32 *const kept_v37_6 = (f32 *)(scratch + 24576);
    f32 *const kept_v39_7 = (f32 *)(scratch + 28672);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f32x16 v0_part0 = splat_f32x16(-__builtin_inff());
        f32x16 v1_part0 = splat_f32x16(-__builtin_inff());
        f32x16 v2_part0 = splat_f32x16(-__builtin_inff());
        f32x16 v3_part0 = splat_f32x16(-__builtin_inff());
        f32x16 v4_part0 = splat_f32x16(-__builtin_inff());
        f32x16 v5_part0 = splat_f32x16(-__builtin_inff());
        f32x16 v6_part0 = splat_f32x16(-__builtin_inff());
        f32x16 v7_part0 = splat_f32x16(-__builtin_inff());
        for (int64_t j = 0; j < 1024; j += 16) {
            const f32x16 v8 = load_f32x16(&in0[i * 8192 + j]);
            const f32x16 v9 = load_f32x16(&in0[i * 8192 + j + 1024]);
            const f32x16 v10 = load_f32x16(&in0[i * 8192 + j + 2048]);
            const f32x16 v11 = load_f32x16(&in0[i * 8192 + j + 3072]);
            const f32x16 v12 = load_f32x16(&in0[i * 8192 + j + 4096]);
            const f32x16 v13 = load_f32x16(&in0[i * 8192 + j + 5120]);
            const f32x16 v14 = load_f32x16(&in0[i * 8192 + j + 6144]);
            const f32x16 v15 = load_f32x16(&in0[i * 8192 + j + 7168]);
            v0_part0 = maximum_f32x16(v8, v0_part0);
            v1_part0 = maximum_f32x16(v9, v1_part0);
            v2_part0 = maximum_f32x16(v10, v2_part0);
            v3_part0 = maximum_f32x16(v11, v3_part0);
            v4_part0 = maximum_f32x16(v12, v4_part0);
            v5_part0 = maximum_f32x16(v13, v5_part0);
            v6_part0 = maximum_f32x16(v14, v6_part0);
            v7_part0 = maximum_f32x16(v15, v7_part0);
        }
        // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
        const f32x1 v0 = across_maximum_f32x16(v0_part0);
        const f32x1 v1 = across_maximum_f32x16(v1_part0);
        const f32x1 v2 = across_maximum_f32x16(v2_part0);
        const f32x1 v3 = across_maximum_f32x16(v3_part0);
        const f32x1 v4 = across_maximum_f32x16(v4_part0);
        const f32x1 v5 = across_maximum_f32x16(v5_part0);
        const f32x1 v6 = across_maximum_f32x16(v6_part0);
        const f32x1 v7 = across_maximum_f32x16(v7_part0);
        f32x16 v16_part0 = splat_f32x16(0.0f);
        f32x16 v16_sum0 = splat_f32x16(0.0f), v16_error0 = splat_f32x16(0.0f);
        f32x16 v17_part0 = splat_f32x16(0.0f);
        f32x16 v17_sum0 = splat_f32x16(0.0f), v17_error0 = splat_f32x16(0.0f);
        f32x16 v18_part0 = splat_f32x16(0.0f);
        f32x16 v18_sum0 = splat_f32x16(0.0f), v18_error0 = splat_f32x16(0.0f);
        f32x16 v19_part0 = splat_f32x16(0.0f);
        f32x16 v19_sum0 = splat_f32x16(0.0f), v19_error0 = splat_f32x16(0.0f);
        f32x16 v20_part0 = splat_f32x16(0.0f);
        f32x16 v20_sum0 = splat_f32x16(0.0f), v20_error0 = splat_f32x16(0.0f);
        f32x16 v21_part0 = splat_f32x16(0.0f);
        f32x16 v21_sum0 = splat_f32x16(0.0f), v21_error0 = splat_f32x16(0.0f);
        f32x16 v22_part0 = splat_f32x16(0.0f);
        f32x16 v22_sum0 = splat_f32x16(0.0f), v22_error0 = splat_f32x16(0.0f);
        f32x16 v23_part0 = splat_f32x16(0.0f);
        f32x16 v23_sum0 = splat_f32x16(0.0f), v23_error0 = splat_f32x16(0.0f);
        for (int64_t j_block = 0; j_block < 1024; j_block += 256) {
            for (int64_t j = j_block; j < j_block + 256; j += 16) {
                __builtin_prefetch(in0 + i * 8192 + j + 15360);
                __builtin_prefetch(in1 + i * 8192 + j + 15360);
                const f32x16 v8 = load_f32x16(&in0[i * 8192 + j]);
                const f32x16 v9 = load_f32x16(&in0[i * 8192 + j + 1024]);
                const f32x16 v10 = load_f32x16(&in0[i * 8192 + j + 2048]);
                const f32x16 v11 = load_f32x16(&in0[i * 8192 + j + 3072]);
                const f32x16 v12 = load_f32x16(&in0[i * 8192 + j + 4096]);
                const f32x16 v13 = load_f32x16(&in0[i * 8192 + j + 5120]);
                const f32x16 v14 = load_f32x16(&in0[i * 8192 + j + 6144]);
                const f32x16 v15 = load_f32x16(&in0[i * 8192 + j + 7168]);
                // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                const f32x16 v24 = v8 - splat_f32x16(v0[0]);
                const f32x16 v25 = exp_f32x16(v24);
                store_f32x16(&kept_v25_0[j], v25);
                const f32x16 v26 = v9 - splat_f32x16(v1[0]);
                const f32x16 v27 = exp_f32x16(v26);
                store_f32x16(&kept_v27_1[j], v27);
                const f32x16 v28 = v10 - splat_f32x16(v2[0]);
                const f32x16 v29 = exp_f32x16(v28);
                store_f32x16(&kept_v29_2[j], v29);
                const f32x16 v30 = v11 - splat_f32x16(v3[0]);
                const f32x16 v31 = exp_f32x16(v30);
                store_f32x16(&kept_v31_3[j], v31);
                const f32x16 v32 = v12 - splat_f32x16(v4[0]);
                const f32x16 v33 = exp_f32x16(v32);
                store_f32x16(&kept_v33_4[j], v33);
                const f32x16 v34 = v13 - splat_f32x16(v5[0]);
                const f32x16 v35 = exp_f32x16(v34);
                store_f32x16(&kept_v35_5[j], v35);
                const f32x16 v36 = v14 - splat_f32x16(v6[0]);
                const f32x16 v37 = exp_f32x16(v36);
                store_f32x16(&kept_v37_6[j], v37);
                const f32x16 v38 = v15 - splat_f32x16(v7[0]);
                const f32x16 v39 = exp_f32x16(v38);
                store_f32x16(&kept_v39_7[j], v39);
                v16_part0 = v25 + v16_part0;
                v17_part0 = v27 + v17_part0;
                v18_part0 = v29 + v18_part0;
                v19_part0 = v31 + v19_part0;
                v20_part0 = v33 + v20_part0;
                v21_part0 = v35 + v21_part0;
                v22_part0 = v37 + v22_part0;
                v23_part0 = v39 + v23_part0;
            }
            {
                const f32x16 block = v16_part0, next = v16_sum0 + block, taken = next - v16_sum0;
                v16_error0 += (v16_sum0 - (next - taken)) + (block - taken), v16_sum0 = next;
            }
            v16_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v17_part0, next = v17_sum0 + block, taken = next - v17_sum0;
                v17_error0 += (v17_sum0 - (next - taken)) + (block - taken), v17_sum0 = next;
            }
            v17_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v18_part0, next = v18_sum0 + block, taken = next - v18_sum0;
                v18_error0 += (v18_sum0 - (next - taken)) + (block - taken), v18_sum0 = next;
            }
            v18_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v19_part0, next = v19_sum0 + block, taken = next - v19_sum0;
                v19_error0 += (v19_sum0 - (next - taken)) + (block - taken), v19_sum0 = next;
            }
            v19_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v20_part0, next = v20_sum0 + block, taken = next - v20_sum0;
                v20_error0 += (v20_sum0 - (next - taken)) + (block - taken), v20_sum0 = next;
            }
            v20_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v21_part0, next = v21_sum0 + block, taken = next - v21_sum0;
                v21_error0 += (v21_sum0 - (next - taken)) + (block - taken), v21_sum0 = next;
            }
            v21_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v22_part0, next = v22_sum0 + block, taken = next - v22_sum0;
                v22_error0 += (v22_sum0 - (next - taken)) + (block - taken), v22_sum0 = next;
            }
            v22_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v23_part0, next = v23_sum0 + block, taken = next - v23_sum0;
                v23_error0 += (v23_sum0 - (next - taken)) + (block - taken), v23_sum0 = next;
            }
            v23_part0 = splat_f32x16(0.0f);
        }
        // line 44: return e / np.sum(e, axis=-1, keepdims=True)
        const f32x1 v16 = across_add_f32x16(where_f32x16(equal_f32x16(v16_error0, v16_error0), v16_sum0 + v16_error0, v16_sum0));
        const f32x1 v17 = across_add_f32x16(where_f32x16(equal_f32x16(v17_error0, v17_error0), v17_sum0 + v17_error0, v17_sum0));
        const f32x1 v18 = across_add_f32x16(where_f32x16(equal_f32x16(v18_error0, v18_error0), v18_sum0 + v18_error0, v18_sum0));
        const f32x1 v19 = across_add_f32x16(where_f32x16(equal_f32x16(v19_error0, v19_error0), v19_sum0 + v19_error0, v19_sum0));
        const f32x1 v20 = across_add_f32x16(where_f32x16(equal_f32x16(v20_error0, v20_error0), v20_sum0 + v20_error0, v20_sum0));
        const f32x1 v21 = across_add_f32x16(where_f32x16(equal_f32x16(v21_error0, v21_error0), v21_sum0 + v21_error0, v21_sum0));
        const f32x1 v22 = across_add_f32x16(where_f32x16(equal_f32x16(v22_error0, v22_error0), v22_sum0 + v22_error0, v22_sum0));
        const f32x1 v23 = across_add_f32x16(where_f32x16(equal_f32x16(v23_error0, v23_error0), v23_sum0 + v23_error0, v23_sum0));
        f32x16 v40_part0 = splat_f32x16(0.0f);
        f32x16 v40_sum0 = splat_f32x16(0.0f), v40_error0 = splat_f32x16(0.0f);
        for (int64_t j_block = 0; j_block < 1024; j_block += 256) {
            for (int64_t j = j_block; j < j_block + 256; j += 16) {
                const f32x16 v25 = load_f32x16(&kept_v25_0[j]);
                const f32x16 v27 = load_f32x16(&kept_v27_1[j]);
                const f32x16 v29 = load_f32x16(&kept_v29_2[j]);
                const f32x16 v31 = load_f32x16(&kept_v31_3[j]);
                const f32x16 v33 = load_f32x16(&kept_v33_4[j]);
                const f32x16 v35 = load_f32x16(&kept_v35_5[j]);
                const f32x16 v37 = load_f32x16(&kept_v37_6[j]);
                const f32x16 v39 = load_f32x16(&kept_v39_7[j]);
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v41 = v25 / splat_f32x16(v16[0]);
                const f32x16 v42 = load_f32x16(&in1[i * 8192 + j]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v43 = v41 * v42;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v44 = v27 / splat_f32x16(v17[0]);
                const f32x16 v45 = load_f32x16(&in1[i * 8192 + j + 1024]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v46 = v44 * v45;
                const f32x16 v47 = v43 + v46;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v48 = v29 / splat_f32x16(v18[0]);
                const f32x16 v49 = load_f32x16(&in1[i * 8192 + j + 2048]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v50 = v48 * v49;
                const f32x16 v51 = v47 + v50;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v52 = v31 / splat_f32x16(v19[0]);
                const f32x16 v53 = load_f32x16(&in1[i * 8192 + j + 3072]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v54 = v52 * v53;
                const f32x16 v55 = v51 + v54;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v56 = v33 / splat_f32x16(v20[0]);
                const f32x16 v57 = load_f32x16(&in1[i * 8192 + j + 4096]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v58 = v56 * v57;
                const f32x16 v59 = v55 + v58;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v60 = v35 / splat_f32x16(v21[0]);
                const f32x16 v61 = load_f32x16(&in1[i * 8192 + j + 5120]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v62 = v60 * v61;
                const f32x16 v63 = v59 + v62;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v64 = v37 / splat_f32x16(v22[0]);
                const f32x16 v65 = load_f32x16(&in1[i * 8192 + j + 6144]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v66 = v64 * v65;
                const f32x16 v67 = v63 + v66;
                // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                const f32x16 v68 = v39 / splat_f32x16(v23[0]);
                const f32x16 v69 = load_f32x16(&in1[i * 8192 + j + 7168]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v70 = v68 * v69;
                const f32x16 v71 = v67 + v70;
                v40_part0 = v71 + v40_part0;
            }
            {
                const f32x16 block = v40_part0, next = v40_sum0 + block, taken = next - v40_sum0;
                v40_error0 += (v40_sum0 - (next - taken)) + (block - taken), v40_sum0 = next;
            }
            v40_part0 = splat_f32x16(0.0f);
        }
        const f32x1 v40 = across_add_f32x16(where_f32x16(equal_f32x16(v40_error0, v40_error0), v40_sum0 + v40_error0, v40_sum0));
        out0[i * 8] = v0[0];
        out0[i * 8 + 1] = v1[0];
        out0[i * 8 + 2] = v2[0];
        out0[i * 8 + 3] = v3[0];
        out0[i * 8 + 4] = v4[0];
        out0[i * 8 + 5] = v5[0];
        out0[i * 8 + 6] = v6[0];
        out0[i * 8 + 7] = v7[0];
        out1[i * 8] = v16[0];
        out1[i * 8 + 1] = v17[0];
        out1[i * 8 + 2] = v18[0];
        out1[i * 8 + 3] = v19[0];
        out1[i * 8 + 4] = v20[0];
        out1[i * 8 + 5] = v21[0];
        out1[i * 8 + 6] = v22[0];
        out1[i * 8 + 7] = v23[0];
        out2[i] = v40[0];
    }
}
