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

typedef i32 boolx1 __attribute__((vector_size(4)));
typedef f32 f32x1 __attribute__((vector_size(4)));
typedef f32 f32x4 __attribute__((vector_size(16)));
typedef i32 i32x1 __attribute__((vector_size(4)));
typedef i32 i32x2 __attribute__((vector_size(8)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef u32 u32x4 __attribute__((vector_size(16)));

INLINE boolx1 equal_f32x1(f32x1 a, f32x1 b) {
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return (boolx1){-(a[0] == b[0])};
}

INLINE boolx1 less_i64x1(i64x1 a, i64x1 b) {
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return (boolx1){-(a[0] < b[0])};
}

// a * b + c, rounded once where the machine can.
INLINE f32x4 fma_f32x4(f32x4 a, f32x4 b, f32x4 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX2
    return __builtin_ia32_vfmaddps(a, b, c);
#elif HAS_NEON
    __asm__("fmla %0.4s, %1.4s, %2.4s" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 4; i++) c[i] = __builtin_fmaf(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

INLINE f32x4 splat_f32x4(f32 x) { return (f32x4){x, x, x, x}; }

#define ln2_f32x4 splat_f32x4(0x1.62e43p-1f)

// log((1 + s) / (1 - s)) = 2 s + s^3 p(s^2)
INLINE f32x4 log_series_f32x4(f32x4 x) {
    f32x4 p = splat_f32x4(0x1.31e356p-2f);
    p = fma_f32x4(p, x, splat_f32x4(0x1.995ec6p-2f));
    p = fma_f32x4(p, x, splat_f32x4(0x1.55557ap-1f));
    return p;
}

INLINE i32x1 bitwise_or_i32x1(i32x1 a, i32x1 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_bitwise_or_i32x2(i32x2 v) {
    return bitwise_or_i32x1((i32x1){v[0]}, (i32x1){v[1]});
}

INLINE i32x2 bitwise_or_i32x2(i32x2 a, i32x2 b) { return a | b; }

INLINE i32x2 high_half_i32x4(i32x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { i32x4 whole; i32x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i32x2 low_half_i32x4(i32x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { i32x4 whole; i32x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_bitwise_or_i32x4(i32x4 v) {
    return across_bitwise_or_i32x2(bitwise_or_i32x2(low_half_i32x4(v), high_half_i32x4(v)));
}

// Whether any lane of a mask is set.
INLINE int any_i32x4(i32x4 mask) {
#if HAS_AVX2
    u32 lanes;
    __asm__("vpmovmskb %1, %0" : "=r"(lanes) : "x"(mask));
    return lanes != 0;
#else
    return across_bitwise_or_i32x4(mask)[0] != 0;
#endif
}

#define infinity_f32x4 splat_f32x4(__builtin_inf())

#define nan_f32x4 splat_f32x4(__builtin_nan(""))

INLINE f32x4 select_f32x4(i32x4 mask, f32x4 a, f32x4 b) { return (f32x4)((mask & (i32x4)a) | (~mask & (i32x4)b)); }

#define sqrt2_f32x4 splat_f32x4(0x1.6a09e6p+0f)

// x = 2^e m, with m between sqrt(1/2) and sqrt(2). Where log(x) is not finite, e or m makes it so.
INLINE f32x4 split_f32x4(f32x4 x, f32x4 *e) {
#if HAS_AVX512
    f32x4 m;
    u16 high;
    __asm__("vgetmantps $12, %1, %0" : "=v"(m) : "v"(x));
    __asm__("vgetexpps %1, %0" : "=v"(*e) : "v"(x));
    __asm__("vcmpgeps %2, %1, %0" : "=k"(high) : "v"(m), "v"(sqrt2_f32x4));
    __asm__("vaddps %1, %0, %0%{%2%}" : "+v"(*e) : "v"(splat_f32x4(1)), "Yk"(high));
    __asm__("vmulps %1, %0, %0%{%2%}" : "+v"(m) : "v"(splat_f32x4(0.5)), "Yk"(high));
    return m;
#else
    f32x4 least = splat_f32x4(0x1p-126), shift = splat_f32x4(0x1p23 + 127);
    if (RARELY(any_i32x4(~((i32x4)(x >= least) & (i32x4)(x < infinity_f32x4))))) {
        i32x4 tiny = (i32x4)(x < least);
        shift = select_f32x4(tiny, shift + 64, select_f32x4((i32x4)(x < infinity_f32x4), shift, -x));
        shift = select_f32x4((i32x4)(x > 0), shift, select_f32x4((i32x4)(x == 0), infinity_f32x4, nan_f32x4));
        x = select_f32x4(tiny, x * 0x1p64f, x);
    }
    u32x4 lowest = (u32x4)(sqrt2_f32x4 / 2), moved = (u32x4)x + ((u32x4)splat_f32x4(1) - lowest);
    *e = (f32x4)(moved >> 23 | (u32x4)splat_f32x4(0x1p23)) - shift;
    return (f32x4)((moved & ((1ull << 23) - 1)) + lowest);
#endif
}

INLINE f32x4 log_f32x4(f32x4 x) {
    f32x4 e, m = split_f32x4(x, &e), f = m - 1, s = f / (m + 1), z = s * s;
    // 2 s = f - s f, which leaves the rounding of s in a small term.
    f32x4 rest = fma_f32x4(-s, fma_f32x4(-z, log_series_f32x4(z), f), f);
    return fma_f32x4(e, ln2_f32x4, rest);
}

INLINE f32x4 pad_f32x1(f32x1 v) {
    // Repeating the lanes keeps the spare ones from taking a slow path.
    return (f32x4){v[0], v[0], v[0], v[0]};
}

INLINE f32x1 unpad_f32x1(f32x4 v) {
    return (f32x1){v[0]};
}

INLINE f32x1 log_f32x1(f32x1 x) { return unpad_f32x1(log_f32x4(pad_f32x1(x))); }

INLINE f32x1 splat_f32x1(f32 x) { return (f32x1){x}; }

INLINE i64x1 splat_i64x1(i64 x) { return (i64x1){x}; }

INLINE f32x1 select_f32x1(i32x1 mask, f32x1 a, f32x1 b) { return (f32x1)((mask & (i32x1)a) | (~mask & (i32x1)b)); }

INLINE i32x1 to_i32_i32x1(i32x1 v) {
    return (i32x1)v;
}

INLINE f32x1 where_f32x1(boolx1 mask, f32x1 a, f32x1 b) { return select_f32x1(to_i32_i32x1(mask), a, b); }

INLINE i64x1 select_i64x1(i64x1 mask, i64x1 a, i64x1 b) { return (i64x1)((mask & (i64x1)a) | (~mask & (i64x1)b)); }

INLINE i64x1 to_i64_i32x1(i32x1 v) {
    return (i64x1){(i64)v[0]};
}

INLINE i64x1 where_i64x1(boolx1 mask, i64x1 a, i64x1 b) { return select_i64x1(to_i64_i32x1(mask), a, b); }

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const i64 *const in2 = (const i64 *)operands[2];
    const f32 *const in3 = (const f32 *)operands[3];
    const f32 *const in4 = (const f32 *)operands[4];
    const f32 *const in5 = (const f32 *)operands[5];
    f32 *const out0 = (f32 *)operands[6];
    f32 *const out1 = (f32 *)operands[7];
    const f32x1 v0 = (f32x1){in4[0]};
    // line 64: return np.mean(lse - np.take_along_axis(logits, labels, axis=-1))
    const f32x1 v1 = v0 / splat_f32x1(5.12e+2f);
    f32 v2_part0 = splat_f32x1(0.0f)[0];
    f32x1 v2_sum0 = splat_f32x1(0.0f), v2_error0 = splat_f32x1(0.0f);
    for (int64_t i_block = 0; i_block < 512; i_block += 16) {
        for (int64_t i = i_block; i < i_block + 16; i++) {
            const f32x1 v3 = (f32x1){in0[i]};
            // line 63: lse = np.log(np.sum(np.exp(logits - m), axis=-1, keepdims=True)) + m
            const f32x1 v4 = log_f32x1(v3);
            const f32x1 v5 = (f32x1){in1[i]};
            const f32x1 v6 = v4 + v5;
            const i64x1 v7 = (i64x1){in2[i]};
            // line 64: return np.mean(lse - np.take_along_axis(logits, labels, axis=-1))
            const boolx1 v8 = less_i64x1(v7, splat_i64x1(0));
            const i64x1 v9 = v7 + splat_i64x1(32000);
            const i64x1 v10 = where_i64x1(v8, v9, v7);
            const f32x1 v11 = (f32x1){in3[i * 32000 + index_clamp(v10[0], 32000)]};
            const f32x1 v12 = v6 - v11;
            v2_part0 = (v12 + (f32x1){v2_part0})[0];
        }
        {
            const f32x1 block = (f32x1){v2_part0}, next = v2_sum0 + block, taken = next - v2_sum0;
            v2_error0 += (v2_sum0 - (next - taken)) + (block - taken), v2_sum0 = next;
        }
        v2_part0 = splat_f32x1(0.0f)[0];
    }
    const f32x1 v2 = where_f32x1(equal_f32x1(v2_error0, v2_error0), v2_sum0 + v2_error0, v2_sum0);
    const f32x1 v13 = v2 / splat_f32x1(5.12e+2f);
    // line 30: return sum((result * weight).sum() for result, weight in pairs)
    const f32x1 v14 = v13 * v0;
    const f32x1 v15 = splat_f32x1(0.0f) + v14;
    for (int64_t i = 0; i < 512; i++) {
        const f32x1 v3 = (f32x1){in0[i]};
        // line 63: lse = np.log(np.sum(np.exp(logits - m), axis=-1, keepdims=True)) + m
        const f32x1 v16 = v1 / v3;
        const boolx1 v17 = equal_f32x1(v16, splat_f32x1(0.0f));
        for (int64_t j = 0; j < 32000; j++) {
            const f32x1 v18 = (f32x1){in5[i * 32000 + j]};
            // line 63: lse = np.log(np.sum(np.exp(logits - m), axis=-1, keepdims=True)) + m
            const f32x1 v19 = v16 * v18;
            const f32x1 v20 = where_f32x1(v17, splat_f32x1(0.0f), v19);
            out1[i * 32000 + j] = v20[0];
        }
    }
    out0[0] = v15[0];
}
