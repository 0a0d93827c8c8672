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
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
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

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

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

// exp(r) = 1 + r p(r)
INLINE f64x8 exp_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = fma_f64x8(splat_f64x8(0x1.ad9b5588d6985p-26), x, splat_f64x8(0x1.28adc21d08e23p-22));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.71df111e3687p-19), x, splat_f64x8(0x1.a01999ac4f6f7p-16)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.a01a013537cp-13), x, splat_f64x8(0x1.6c16c18456e95p-10)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.11111111252cfp-7), x, splat_f64x8(0x1.5555555550742p-5)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.5555555555508p-3), x, splat_f64x8(0x1.000000000000ap-1)));
    return fma_f64x8(p, x, splat_f64x8(0x1p+0));
}

// exp(r) = 1 + r p(r)
INLINE f64x8 exp_step_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = fma_f64x8(splat_f64x8(0x1.6c1598804df8ap-10), x, splat_f64x8(0x1.11126ed386995p-7));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.5555555820f04p-5), x, splat_f64x8(0x1.5555555405ea1p-3)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.fffffffffffc1p-2), x, splat_f64x8(0x1.000000000000ap+0)));
    return p;
}

#if HAS_AVX512
static const f64x8 exp_table_f64x8[1][2] = {
    {{0x1p+0, 0x1.0b5586cf9890fp+0, 0x1.172b83c7d517bp+0, 0x1.2387a6e756238p+0, 0x1.306fe0a31b715p+0,
      0x1.3dea64c123422p+0, 0x1.4bfdad5362a27p+0, 0x1.5ab07dd485429p+0}, {0x1.6a09e667f3bcdp+0,
      0x1.7a11473eb0187p+0, 0x1.8ace5422aa0dbp+0, 0x1.9c49182a3f09p+0, 0x1.ae89f995ad3adp+0,
      0x1.c199bdd85529cp+0, 0x1.d5818dcfba487p+0, 0x1.ea4afa2a490dap+0}},
};
#endif

#define log2e_f64x8 splat_f64x8(0x1.71547652b82fep+0)

#if HAS_AVX512
// The entries of a two-register table that the low bits of each lane name.
INLINE f64x8 lookup_f64x8(const f64x8 *table, f64x8 index) {
    union { f64x8 whole; f64x8 part; } entries = {table[0]};
    __asm__("vpermt2pd %2, %g1, %0" : "+v"(entries.whole) : "v"(index), "vm"(table[1]));
    return entries.part;
}
#endif

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f64x8 splat_f64x8(0x1.8p52)

// The power of two whose biased exponent is in the low bits of k.
INLINE f64x8 from_exponent_f64x8(f64x8 k) { return (f64x8)((u64x8)k << 52); }

// p * 2^n, given k = n + rounder + 2046. Two factors reach both the denormals and infinity.
INLINE f64x8 scale_f64x8(f64x8 p, f64x8 k) {
    u64x8 half = (u64x8)k >> 1 << 52;
    return p * (f64x8)half * (f64x8)((u64x8)from_exponent_f64x8(k) - half);
}

#define ln2_high_f64x8 splat_f64x8(0x1.62e42fefa4p-1)

#define ln2_low_f64x8 splat_f64x8(-0x1.8432a1b0e2634p-43)

INLINE f64x8 without_ln2_f64x8(f64x8 x, f64x8 n) { return fma_f64x8(n, -ln2_low_f64x8, fma_f64x8(n, -ln2_high_f64x8, x)); }

INLINE f64x8 exp_f64x8(f64x8 x) {
#if HAS_AVX512
    // n is a multiple of 1/16, and a table has 2 to its fraction. A huge x needs no clamp, because a
    // polynomial of even degree stays positive. The mask spares masked scores the cost of underflow.
    f64x8 shift = rounder_f64x8 / 16, k = fma_f64x8(x, log2e_f64x8, shift), n = k - shift;
    f64x8 r = without_ln2_f64x8(x, n), step = lookup_f64x8(exp_table_f64x8[0], k);
    f64x8 p = fma_f64x8(step * r, exp_step_series_f64x8(r), step), result;
    u16 live;
    __asm__("vcmpnlt_uqpd %2, %1, %0" : "=k"(live) : "v"(x), "v"(splat_f64x8(-746)));
    __asm__("vscalefpd %2, %1, %0%{%3%}%{z%}" : "=v"(result) : "v"(p), "v"(n), "Yk"(live));
    return result;
#else
    // At the lower limit a factor is exactly zero, which spares masked scores the cost of underflow.
    x = clamp_f64x8(x, -1418, 710);
    f64x8 shift = rounder_f64x8 + 2046, k = fma_f64x8(x, log2e_f64x8, shift), r = without_ln2_f64x8(x, k - shift);
    return scale_f64x8(fma_f64x8(exp_series_f64x8(r), r, splat_f64x8(1)), k);
#endif
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    const f64 *const in4 = (const f64 *)operands[4];
    const f64 *const in5 = (const f64 *)operands[5];
    f64 *const out0 = (f64 *)operands[6];
    f64 *const out1 = (f64 *)operands[7];
    f64 *const out2 = (f64 *)operands[8];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        for (int64_t j = 0; j < 16; j += 16) {
            const f64x8 v0_0 = load_f64x8(&in1[j]);
            const f64x8 v0_1 = load_f64x8(&in1[j + 8]);
            const f64x8 v1_0 = load_f64x8(&in2[j]);
            const f64x8 v1_1 = load_f64x8(&in2[j + 8]);
            const f64x8 v2_0 = load_f64x8(&in3[j]);
            const f64x8 v2_1 = load_f64x8(&in3[j + 8]);
            f64x8 v3_part0 = splat_f64x8(0.0), v3_part1 = splat_f64x8(0.0);
            f64x8 v3_sum0 = splat_f64x8(0.0), v3_error0 = splat_f64x8(0.0);
            f64x8 v3_sum1 = splat_f64x8(0.0), v3_error1 = splat_f64x8(0.0);
            f64x8 v4_part0 = splat_f64x8(0.0), v4_part1 = splat_f64x8(0.0);
            f64x8 v4_sum0 = splat_f64x8(0.0), v4_error0 = splat_f64x8(0.0);
            f64x8 v4_sum1 = splat_f64x8(0.0), v4_error1 = splat_f64x8(0.0);
            for (int64_t k_block = 0; k_block < 500; k_block += 16) {
                for (int64_t k = k_block; k < index_minimum(k_block + 16, 500); k++) {
                    const f64x1 v5 = (f64x1){in0[i * 500 + k]};
                    // line 71: d = x[:, None] - means
                    const f64x8 v6_0 = splat_f64x8(v5[0]) - v0_0;
                    const f64x8 v6_1 = splat_f64x8(v5[0]) - v0_1;
                    // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
                    const f64x8 v7_0 = v6_0 * v6_0;
                    const f64x8 v7_1 = v6_1 * v6_1;
                    const f64x8 v8_0 = v7_0 / v1_0;
                    const f64x8 v8_1 = v7_1 / v1_1;
                    const f64x8 v9_0 = v8_0 + v2_0;
                    const f64x8 v9_1 = v8_1 + v2_1;
                    const f64x8 v10_0 = splat_f64x8(-5.0e-1) * v9_0;
                    const f64x8 v10_1 = splat_f64x8(-5.0e-1) * v9_1;
                    const f64x1 v11 = (f64x1){in4[i * 500 + k]};
                    // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                    const f64x8 v12_0 = v10_0 - splat_f64x8(v11[0]);
                    const f64x8 v12_1 = v10_1 - splat_f64x8(v11[0]);
                    const f64x8 v13_0 = exp_f64x8(v12_0);
                    const f64x8 v13_1 = exp_f64x8(v12_1);
                    const f64x1 v14 = (f64x1){in5[i * 500 + k]};
                    // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                    const f64x8 v15_0 = v13_0 / splat_f64x8(v14[0]);
                    const f64x8 v15_1 = v13_1 / splat_f64x8(v14[0]);
                    // line 74: means = np.sum(share * x[:, None], axis=0) / weight
                    const f64x8 v16_0 = v15_0 * splat_f64x8(v5[0]);
                    const f64x8 v16_1 = v15_1 * splat_f64x8(v5[0]);
                    v3_part0 = v15_0 + v3_part0;
                    v3_part1 = v15_1 + v3_part1;
                    v4_part0 = v16_0 + v4_part0;
                    v4_part1 = v16_1 + v4_part1;
                    store_f64x8(&out0[i * 8000 + k * 16 + j], v15_0);
                    store_f64x8(&out0[i * 8000 + k * 16 + j + 8], v15_1);
                }
                {
                    const f64x8 block = v3_part0, next = v3_sum0 + block, taken = next - v3_sum0;
                    v3_error0 += (v3_sum0 - (next - taken)) + (block - taken), v3_sum0 = next;
                }
                {
                    const f64x8 block = v3_part1, next = v3_sum1 + block, taken = next - v3_sum1;
                    v3_error1 += (v3_sum1 - (next - taken)) + (block - taken), v3_sum1 = next;
                }
                v3_part0 = v3_part1 = splat_f64x8(0.0);
                {
                    const f64x8 block = v4_part0, next = v4_sum0 + block, taken = next - v4_sum0;
                    v4_error0 += (v4_sum0 - (next - taken)) + (block - taken), v4_sum0 = next;
                }
                {
                    const f64x8 block = v4_part1, next = v4_sum1 + block, taken = next - v4_sum1;
                    v4_error1 += (v4_sum1 - (next - taken)) + (block - taken), v4_sum1 = next;
                }
                v4_part0 = v4_part1 = splat_f64x8(0.0);
            }
            // line 73: weight = np.sum(share, axis=0)
            const f64x8 v3_0 = where_f64x8(equal_f64x8(v3_error0, v3_error0), v3_sum0 + v3_error0, v3_sum0);
            const f64x8 v3_1 = where_f64x8(equal_f64x8(v3_error1, v3_error1), v3_sum1 + v3_error1, v3_sum1);
            // line 74: means = np.sum(share * x[:, None], axis=0) / weight
            const f64x8 v4_0 = where_f64x8(equal_f64x8(v4_error0, v4_error0), v4_sum0 + v4_error0, v4_sum0);
            const f64x8 v4_1 = where_f64x8(equal_f64x8(v4_error1, v4_error1), v4_sum1 + v4_error1, v4_sum1);
            store_f64x8(&out1[i * 16 + j], v3_0);
            store_f64x8(&out1[i * 16 + j + 8], v3_1);
            store_f64x8(&out2[i * 16 + j], v4_0);
            store_f64x8(&out2[i * 16 + j + 8], v4_1);
        }
    }
}
