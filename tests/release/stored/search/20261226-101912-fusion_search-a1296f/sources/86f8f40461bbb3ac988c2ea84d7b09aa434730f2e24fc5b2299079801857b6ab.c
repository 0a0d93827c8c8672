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
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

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

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    f64 *const out0 = (f64 *)operands[4];
    f64 *const out1 = (f64 *)operands[5];
    const f64x1 v0 = (f64x1){in1[0]};
    const f64x1 v1 = (f64x1){in2[0]};
    const f64x1 v2 = (f64x1){in3[0]};
    const f64x1 v3 = (f64x1){in1[1]};
    const f64x1 v4 = (f64x1){in2[1]};
    const f64x1 v5 = (f64x1){in3[1]};
    const f64x1 v6 = (f64x1){in1[2]};
    const f64x1 v7 = (f64x1){in2[2]};
    const f64x1 v8 = (f64x1){in3[2]};
    const f64x1 v9 = (f64x1){in1[3]};
    const f64x1 v10 = (f64x1){in2[3]};
    const f64x1 v11 = (f64x1){in3[3]};
    const f64x1 v12 = (f64x1){in1[4]};
    const f64x1 v13 = (f64x1){in2[4]};
    const f64x1 v14 = (f64x1){in3[4]};
    const f64x1 v15 = (f64x1){in1[5]};
    const f64x1 v16 = (f64x1){in2[5]};
    const f64x1 v17 = (f64x1){in3[5]};
    const f64x1 v18 = (f64x1){in1[6]};
    const f64x1 v19 = (f64x1){in2[6]};
    const f64x1 v20 = (f64x1){in3[6]};
    const f64x1 v21 = (f64x1){in1[7]};
    const f64x1 v22 = (f64x1){in2[7]};
    const f64x1 v23 = (f64x1){in3[7]};
    const f64x1 v24 = (f64x1){in1[8]};
    const f64x1 v25 = (f64x1){in2[8]};
    const f64x1 v26 = (f64x1){in3[8]};
    const f64x1 v27 = (f64x1){in1[9]};
    const f64x1 v28 = (f64x1){in2[9]};
    const f64x1 v29 = (f64x1){in3[9]};
    const f64x1 v30 = (f64x1){in1[10]};
    const f64x1 v31 = (f64x1){in2[10]};
    const f64x1 v32 = (f64x1){in3[10]};
    const f64x1 v33 = (f64x1){in1[11]};
    const f64x1 v34 = (f64x1){in2[11]};
    const f64x1 v35 = (f64x1){in3[11]};
    const f64x1 v36 = (f64x1){in1[12]};
    const f64x1 v37 = (f64x1){in2[12]};
    const f64x1 v38 = (f64x1){in3[12]};
    const f64x1 v39 = (f64x1){in1[13]};
    const f64x1 v40 = (f64x1){in2[13]};
    const f64x1 v41 = (f64x1){in3[13]};
    const f64x1 v42 = (f64x1){in1[14]};
    const f64x1 v43 = (f64x1){in2[14]};
    const f64x1 v44 = (f64x1){in3[14]};
    const f64x1 v45 = (f64x1){in1[15]};
    const f64x1 v46 = (f64x1){in2[15]};
    const f64x1 v47 = (f64x1){in3[15]};
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 32;
        const int64_t stop = index_minimum(i + 32, parameters[0]);
        for (; i + 8 <= stop; i += 8) {
            __builtin_prefetch(in0 + i + 512);
            __builtin_prefetch(out0 + i + 512);
            __builtin_prefetch(out1 + i + 512);
            const f64x8 v48 = load_f64x8(&in0[i]);
            // line 71: d = x[:, None] - means
            const f64x8 v49 = v48 - splat_f64x8(v0[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v50 = v49 * v49;
            const f64x8 v51 = v50 / splat_f64x8(v1[0]);
            const f64x8 v52 = v51 + splat_f64x8(v2[0]);
            const f64x8 v53 = splat_f64x8(-5.0e-1) * v52;
            // line 71: d = x[:, None] - means
            const f64x8 v54 = v48 - splat_f64x8(v3[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v55 = v54 * v54;
            const f64x8 v56 = v55 / splat_f64x8(v4[0]);
            const f64x8 v57 = v56 + splat_f64x8(v5[0]);
            const f64x8 v58 = splat_f64x8(-5.0e-1) * v57;
            // line 71: d = x[:, None] - means
            const f64x8 v59 = v48 - splat_f64x8(v6[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v60 = v59 * v59;
            const f64x8 v61 = v60 / splat_f64x8(v7[0]);
            const f64x8 v62 = v61 + splat_f64x8(v8[0]);
            const f64x8 v63 = splat_f64x8(-5.0e-1) * v62;
            // line 71: d = x[:, None] - means
            const f64x8 v64 = v48 - splat_f64x8(v9[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v65 = v64 * v64;
            const f64x8 v66 = v65 / splat_f64x8(v10[0]);
            const f64x8 v67 = v66 + splat_f64x8(v11[0]);
            const f64x8 v68 = splat_f64x8(-5.0e-1) * v67;
            // line 71: d = x[:, None] - means
            const f64x8 v69 = v48 - splat_f64x8(v12[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v70 = v69 * v69;
            const f64x8 v71 = v70 / splat_f64x8(v13[0]);
            const f64x8 v72 = v71 + splat_f64x8(v14[0]);
            const f64x8 v73 = splat_f64x8(-5.0e-1) * v72;
            // line 71: d = x[:, None] - means
            const f64x8 v74 = v48 - splat_f64x8(v15[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v75 = v74 * v74;
            const f64x8 v76 = v75 / splat_f64x8(v16[0]);
            const f64x8 v77 = v76 + splat_f64x8(v17[0]);
            const f64x8 v78 = splat_f64x8(-5.0e-1) * v77;
            // line 71: d = x[:, None] - means
            const f64x8 v79 = v48 - splat_f64x8(v18[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v80 = v79 * v79;
            const f64x8 v81 = v80 / splat_f64x8(v19[0]);
            const f64x8 v82 = v81 + splat_f64x8(v20[0]);
            const f64x8 v83 = splat_f64x8(-5.0e-1) * v82;
            // line 71: d = x[:, None] - means
            const f64x8 v84 = v48 - splat_f64x8(v21[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v85 = v84 * v84;
            const f64x8 v86 = v85 / splat_f64x8(v22[0]);
            const f64x8 v87 = v86 + splat_f64x8(v23[0]);
            const f64x8 v88 = splat_f64x8(-5.0e-1) * v87;
            // line 71: d = x[:, None] - means
            const f64x8 v89 = v48 - splat_f64x8(v24[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v90 = v89 * v89;
            const f64x8 v91 = v90 / splat_f64x8(v25[0]);
            const f64x8 v92 = v91 + splat_f64x8(v26[0]);
            const f64x8 v93 = splat_f64x8(-5.0e-1) * v92;
            // line 71: d = x[:, None] - means
            const f64x8 v94 = v48 - splat_f64x8(v27[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v95 = v94 * v94;
            const f64x8 v96 = v95 / splat_f64x8(v28[0]);
            const f64x8 v97 = v96 + splat_f64x8(v29[0]);
            const f64x8 v98 = splat_f64x8(-5.0e-1) * v97;
            // line 71: d = x[:, None] - means
            const f64x8 v99 = v48 - splat_f64x8(v30[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v100 = v99 * v99;
            const f64x8 v101 = v100 / splat_f64x8(v31[0]);
            const f64x8 v102 = v101 + splat_f64x8(v32[0]);
            const f64x8 v103 = splat_f64x8(-5.0e-1) * v102;
            // line 71: d = x[:, None] - means
            const f64x8 v104 = v48 - splat_f64x8(v33[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v105 = v104 * v104;
            const f64x8 v106 = v105 / splat_f64x8(v34[0]);
            const f64x8 v107 = v106 + splat_f64x8(v35[0]);
            const f64x8 v108 = splat_f64x8(-5.0e-1) * v107;
            // line 71: d = x[:, None] - means
            const f64x8 v109 = v48 - splat_f64x8(v36[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v110 = v109 * v109;
            const f64x8 v111 = v110 / splat_f64x8(v37[0]);
            const f64x8 v112 = v111 + splat_f64x8(v38[0]);
            const f64x8 v113 = splat_f64x8(-5.0e-1) * v112;
            // line 71: d = x[:, None] - means
            const f64x8 v114 = v48 - splat_f64x8(v39[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v115 = v114 * v114;
            const f64x8 v116 = v115 / splat_f64x8(v40[0]);
            const f64x8 v117 = v116 + splat_f64x8(v41[0]);
            const f64x8 v118 = splat_f64x8(-5.0e-1) * v117;
            // line 71: d = x[:, None] - means
            const f64x8 v119 = v48 - splat_f64x8(v42[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v120 = v119 * v119;
            const f64x8 v121 = v120 / splat_f64x8(v43[0]);
            const f64x8 v122 = v121 + splat_f64x8(v44[0]);
            const f64x8 v123 = splat_f64x8(-5.0e-1) * v122;
            // line 71: d = x[:, None] - means
            const f64x8 v124 = v48 - splat_f64x8(v45[0]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v125 = v124 * v124;
            const f64x8 v126 = v125 / splat_f64x8(v46[0]);
            const f64x8 v127 = v126 + splat_f64x8(v47[0]);
            const f64x8 v128 = splat_f64x8(-5.0e-1) * v127;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v129 = maximum_f64x8(v53, v58);
            const f64x8 v130 = maximum_f64x8(v63, v68);
            const f64x8 v131 = maximum_f64x8(v73, v78);
            const f64x8 v132 = maximum_f64x8(v83, v88);
            const f64x8 v133 = maximum_f64x8(v93, v98);
            const f64x8 v134 = maximum_f64x8(v103, v108);
            const f64x8 v135 = maximum_f64x8(v113, v118);
            const f64x8 v136 = maximum_f64x8(v123, v128);
            const f64x8 v137 = maximum_f64x8(v129, v130);
            const f64x8 v138 = maximum_f64x8(v131, v132);
            const f64x8 v139 = maximum_f64x8(v133, v134);
            const f64x8 v140 = maximum_f64x8(v135, v136);
            const f64x8 v141 = maximum_f64x8(v137, v138);
            const f64x8 v142 = maximum_f64x8(v139, v140);
            const f64x8 v143 = maximum_f64x8(v141, v142);
            const f64x8 v144 = v53 - v143;
            const f64x8 v145 = exp_f64x8(v144);
            const f64x8 v146 = v58 - v143;
            const f64x8 v147 = exp_f64x8(v146);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v148 = v145 + v147;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v149 = v63 - v143;
            const f64x8 v150 = exp_f64x8(v149);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v151 = v148 + v150;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v152 = v68 - v143;
            const f64x8 v153 = exp_f64x8(v152);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v154 = v151 + v153;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v155 = v73 - v143;
            const f64x8 v156 = exp_f64x8(v155);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v157 = v154 + v156;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v158 = v78 - v143;
            const f64x8 v159 = exp_f64x8(v158);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v160 = v157 + v159;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v161 = v83 - v143;
            const f64x8 v162 = exp_f64x8(v161);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v163 = v160 + v162;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v164 = v88 - v143;
            const f64x8 v165 = exp_f64x8(v164);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v166 = v163 + v165;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v167 = v93 - v143;
            const f64x8 v168 = exp_f64x8(v167);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v169 = v166 + v168;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v170 = v98 - v143;
            const f64x8 v171 = exp_f64x8(v170);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v172 = v169 + v171;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v173 = v103 - v143;
            const f64x8 v174 = exp_f64x8(v173);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v175 = v172 + v174;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v176 = v108 - v143;
            const f64x8 v177 = exp_f64x8(v176);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v178 = v175 + v177;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v179 = v113 - v143;
            const f64x8 v180 = exp_f64x8(v179);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v181 = v178 + v180;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v182 = v118 - v143;
            const f64x8 v183 = exp_f64x8(v182);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v184 = v181 + v183;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v185 = v123 - v143;
            const f64x8 v186 = exp_f64x8(v185);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v187 = v184 + v186;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f64x8 v188 = v128 - v143;
            const f64x8 v189 = exp_f64x8(v188);
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v190 = v187 + v189;
            store_f64x8(&out0[i], v143);
            store_f64x8(&out1[i], v190);
        }
    }
}
