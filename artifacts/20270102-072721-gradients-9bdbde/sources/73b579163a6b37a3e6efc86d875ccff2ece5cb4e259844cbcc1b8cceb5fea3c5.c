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
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE f64x2 add_f64x2(f64x2 a, f64x2 b) { return a + b; }

#if defined(__clang__)
#define shuffle_f64x2(a, b, ...) __builtin_shufflevector((f64x2)(a), (f64x2)(b), __VA_ARGS__)
#else
#define shuffle_f64x2(a, b, ...) __builtin_shuffle((f64x2)(a), (f64x2)(b), (i64x2){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x2(f64x2 v) {
    return (f64x1){add_f64x2(v, shuffle_f64x2(v, v, 0 ^ 1, 1 ^ 1))[0]};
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
INLINE f64x1 across_add_f64x4(f64x4 v) {
    return across_add_f64x2(add_f64x2(low_half_f64x4(v), high_half_f64x4(v)));
}

INLINE f64x4 add_f64x4(f64x4 a, f64x4 b) { return a + b; }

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

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x8(f64x8 v) {
    return across_add_f64x4(add_f64x4(low_half_f64x8(v), high_half_f64x8(v)));
}

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

#if defined(__clang__)
#define shuffle_f64x8(a, b, ...) __builtin_shufflevector((f64x8)(a), (f64x8)(b), __VA_ARGS__)
#else
#define shuffle_f64x8(a, b, ...) __builtin_shuffle((f64x8)(a), (f64x8)(b), (i64x8){__VA_ARGS__})
#endif

INLINE f64x1 splat_f64x1(f64 x) { return (f64x1){x}; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    const f64 *const in4 = (const f64 *)operands[4];
    const f64 *const in5 = (const f64 *)operands[5];
    const f64 *const in6 = (const f64 *)operands[6];
    f64 *const out0 = (f64 *)operands[7];
    f64 *const out1 = (f64 *)operands[8];
    f64 *const out2 = (f64 *)operands[9];
    f64x8 v0_part0 = splat_f64x8(0.0), v0_part1 = splat_f64x8(0.0), v0_part2 = splat_f64x8(0.0), v0_part3 = splat_f64x8(0.0);
    f64x8 v0_sum0 = splat_f64x8(0.0), v0_error0 = splat_f64x8(0.0);
    for (int64_t i_block = 0; i_block < 2048; i_block += 512) {
        for (int64_t i = i_block; i < i_block + 512; i += 32) {
            const f64x8 t0 = load_f64x8(&in0[i * 3]);
            const f64x8 t1 = load_f64x8(&in0[i * 3 + 8]);
            const f64x8 t2 = load_f64x8(&in0[i * 3 + 16]);
            const f64x8 t3 = shuffle_f64x8(t0, t1, 0, 3, 6, 9, 12, 15, 2, 5);
            const f64x8 t4 = shuffle_f64x8(t3, t2, 0, 1, 2, 3, 4, 5, 10, 13);
            const f64x8 v1_0 = t4;
            const f64x8 t5 = load_f64x8(&in0[i * 3 + 24]);
            const f64x8 t6 = load_f64x8(&in0[i * 3 + 32]);
            const f64x8 t7 = load_f64x8(&in0[i * 3 + 40]);
            const f64x8 t8 = shuffle_f64x8(t5, t6, 0, 3, 6, 9, 12, 15, 2, 5);
            const f64x8 t9 = shuffle_f64x8(t8, t7, 0, 1, 2, 3, 4, 5, 10, 13);
            const f64x8 v1_1 = t9;
            const f64x8 t10 = load_f64x8(&in0[i * 3 + 48]);
            const f64x8 t11 = load_f64x8(&in0[i * 3 + 56]);
            const f64x8 t12 = load_f64x8(&in0[i * 3 + 64]);
            const f64x8 t13 = shuffle_f64x8(t10, t11, 0, 3, 6, 9, 12, 15, 2, 5);
            const f64x8 t14 = shuffle_f64x8(t13, t12, 0, 1, 2, 3, 4, 5, 10, 13);
            const f64x8 v1_2 = t14;
            const f64x8 t15 = load_f64x8(&in0[i * 3 + 72]);
            const f64x8 t16 = load_f64x8(&in0[i * 3 + 80]);
            const f64x8 t17 = load_f64x8(&in0[i * 3 + 88]);
            const f64x8 t18 = shuffle_f64x8(t15, t16, 0, 3, 6, 9, 12, 15, 2, 5);
            const f64x8 t19 = shuffle_f64x8(t18, t17, 0, 1, 2, 3, 4, 5, 10, 13);
            const f64x8 v1_3 = t19;
            const f64x8 t20 = load_f64x8(&in1[i * 3]);
            const f64x8 t21 = load_f64x8(&in1[i * 3 + 8]);
            const f64x8 t22 = load_f64x8(&in1[i * 3 + 16]);
            const f64x8 t23 = shuffle_f64x8(t20, t21, 0, 3, 6, 9, 12, 15, 2, 5);
            const f64x8 t24 = shuffle_f64x8(t23, t22, 0, 1, 2, 3, 4, 5, 10, 13);
            const f64x8 v2_0 = t24;
            const f64x8 t25 = load_f64x8(&in1[i * 3 + 24]);
            const f64x8 t26 = load_f64x8(&in1[i * 3 + 32]);
            const f64x8 t27 = load_f64x8(&in1[i * 3 + 40]);
            const f64x8 t28 = shuffle_f64x8(t25, t26, 0, 3, 6, 9, 12, 15, 2, 5);
            const f64x8 t29 = shuffle_f64x8(t28, t27, 0, 1, 2, 3, 4, 5, 10, 13);
            const f64x8 v2_1 = t29;
            const f64x8 t30 = load_f64x8(&in1[i * 3 + 48]);
            const f64x8 t31 = load_f64x8(&in1[i * 3 + 56]);
            const f64x8 t32 = load_f64x8(&in1[i * 3 + 64]);
            const f64x8 t33 = shuffle_f64x8(t30, t31, 0, 3, 6, 9, 12, 15, 2, 5);
            const f64x8 t34 = shuffle_f64x8(t33, t32, 0, 1, 2, 3, 4, 5, 10, 13);
            const f64x8 v2_2 = t34;
            const f64x8 t35 = load_f64x8(&in1[i * 3 + 72]);
            const f64x8 t36 = load_f64x8(&in1[i * 3 + 80]);
            const f64x8 t37 = load_f64x8(&in1[i * 3 + 88]);
            const f64x8 t38 = shuffle_f64x8(t35, t36, 0, 3, 6, 9, 12, 15, 2, 5);
            const f64x8 t39 = shuffle_f64x8(t38, t37, 0, 1, 2, 3, 4, 5, 10, 13);
            const f64x8 v2_3 = t39;
            // line 30: return sum((result * weight).sum() for result, weight in pairs)
            const f64x8 v3_0 = v1_0 * v2_0;
            const f64x8 v3_1 = v1_1 * v2_1;
            const f64x8 v3_2 = v1_2 * v2_2;
            const f64x8 v3_3 = v1_3 * v2_3;
            const f64x8 t40 = shuffle_f64x8(t0, t1, 1, 4, 7, 10, 13, 0, 3, 6);
            const f64x8 t41 = shuffle_f64x8(t40, t2, 0, 1, 2, 3, 4, 8, 11, 14);
            const f64x8 v4_0 = t41;
            const f64x8 t42 = shuffle_f64x8(t5, t6, 1, 4, 7, 10, 13, 0, 3, 6);
            const f64x8 t43 = shuffle_f64x8(t42, t7, 0, 1, 2, 3, 4, 8, 11, 14);
            const f64x8 v4_1 = t43;
            const f64x8 t44 = shuffle_f64x8(t10, t11, 1, 4, 7, 10, 13, 0, 3, 6);
            const f64x8 t45 = shuffle_f64x8(t44, t12, 0, 1, 2, 3, 4, 8, 11, 14);
            const f64x8 v4_2 = t45;
            const f64x8 t46 = shuffle_f64x8(t15, t16, 1, 4, 7, 10, 13, 0, 3, 6);
            const f64x8 t47 = shuffle_f64x8(t46, t17, 0, 1, 2, 3, 4, 8, 11, 14);
            const f64x8 v4_3 = t47;
            const f64x8 t48 = shuffle_f64x8(t20, t21, 1, 4, 7, 10, 13, 0, 3, 6);
            const f64x8 t49 = shuffle_f64x8(t48, t22, 0, 1, 2, 3, 4, 8, 11, 14);
            const f64x8 v5_0 = t49;
            const f64x8 t50 = shuffle_f64x8(t25, t26, 1, 4, 7, 10, 13, 0, 3, 6);
            const f64x8 t51 = shuffle_f64x8(t50, t27, 0, 1, 2, 3, 4, 8, 11, 14);
            const f64x8 v5_1 = t51;
            const f64x8 t52 = shuffle_f64x8(t30, t31, 1, 4, 7, 10, 13, 0, 3, 6);
            const f64x8 t53 = shuffle_f64x8(t52, t32, 0, 1, 2, 3, 4, 8, 11, 14);
            const f64x8 v5_2 = t53;
            const f64x8 t54 = shuffle_f64x8(t35, t36, 1, 4, 7, 10, 13, 0, 3, 6);
            const f64x8 t55 = shuffle_f64x8(t54, t37, 0, 1, 2, 3, 4, 8, 11, 14);
            const f64x8 v5_3 = t55;
            const f64x8 v6_0 = v4_0 * v5_0;
            const f64x8 v6_1 = v4_1 * v5_1;
            const f64x8 v6_2 = v4_2 * v5_2;
            const f64x8 v6_3 = v4_3 * v5_3;
            const f64x8 v7_0 = v3_0 + v6_0;
            const f64x8 v7_1 = v3_1 + v6_1;
            const f64x8 v7_2 = v3_2 + v6_2;
            const f64x8 v7_3 = v3_3 + v6_3;
            const f64x8 t56 = shuffle_f64x8(t0, t1, 2, 5, 8, 11, 14, 1, 4, 7);
            const f64x8 t57 = shuffle_f64x8(t56, t2, 0, 1, 2, 3, 4, 9, 12, 15);
            const f64x8 v8_0 = t57;
            const f64x8 t58 = shuffle_f64x8(t5, t6, 2, 5, 8, 11, 14, 1, 4, 7);
            const f64x8 t59 = shuffle_f64x8(t58, t7, 0, 1, 2, 3, 4, 9, 12, 15);
            const f64x8 v8_1 = t59;
            const f64x8 t60 = shuffle_f64x8(t10, t11, 2, 5, 8, 11, 14, 1, 4, 7);
            const f64x8 t61 = shuffle_f64x8(t60, t12, 0, 1, 2, 3, 4, 9, 12, 15);
            const f64x8 v8_2 = t61;
            const f64x8 t62 = shuffle_f64x8(t15, t16, 2, 5, 8, 11, 14, 1, 4, 7);
            const f64x8 t63 = shuffle_f64x8(t62, t17, 0, 1, 2, 3, 4, 9, 12, 15);
            const f64x8 v8_3 = t63;
            const f64x8 t64 = shuffle_f64x8(t20, t21, 2, 5, 8, 11, 14, 1, 4, 7);
            const f64x8 t65 = shuffle_f64x8(t64, t22, 0, 1, 2, 3, 4, 9, 12, 15);
            const f64x8 v9_0 = t65;
            const f64x8 t66 = shuffle_f64x8(t25, t26, 2, 5, 8, 11, 14, 1, 4, 7);
            const f64x8 t67 = shuffle_f64x8(t66, t27, 0, 1, 2, 3, 4, 9, 12, 15);
            const f64x8 v9_1 = t67;
            const f64x8 t68 = shuffle_f64x8(t30, t31, 2, 5, 8, 11, 14, 1, 4, 7);
            const f64x8 t69 = shuffle_f64x8(t68, t32, 0, 1, 2, 3, 4, 9, 12, 15);
            const f64x8 v9_2 = t69;
            const f64x8 t70 = shuffle_f64x8(t35, t36, 2, 5, 8, 11, 14, 1, 4, 7);
            const f64x8 t71 = shuffle_f64x8(t70, t37, 0, 1, 2, 3, 4, 9, 12, 15);
            const f64x8 v9_3 = t71;
            const f64x8 v10_0 = v8_0 * v9_0;
            const f64x8 v10_1 = v8_1 * v9_1;
            const f64x8 v10_2 = v8_2 * v9_2;
            const f64x8 v10_3 = v8_3 * v9_3;
            const f64x8 v11_0 = v7_0 + v10_0;
            const f64x8 v11_1 = v7_1 + v10_1;
            const f64x8 v11_2 = v7_2 + v10_2;
            const f64x8 v11_3 = v7_3 + v10_3;
            v0_part0 = v11_0 + v0_part0;
            v0_part1 = v11_1 + v0_part1;
            v0_part2 = v11_2 + v0_part2;
            v0_part3 = v11_3 + v0_part3;
        }
        {
            const f64x8 block = ((v0_part0 + v0_part1) + (v0_part2 + v0_part3)), next = v0_sum0 + block, taken = next - v0_sum0;
            v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
        }
        v0_part0 = v0_part1 = v0_part2 = v0_part3 = splat_f64x8(0.0);
    }
    const f64x1 v0 = across_add_f64x8(where_f64x8(equal_f64x8(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
    const f64x1 v12 = splat_f64x1(0.0) + v0;
    for (int64_t i = 0; i < 2048; i += 32) {
        const f64x8 t72 = load_f64x8(&in1[i * 3]);
        const f64x8 t73 = load_f64x8(&in1[i * 3 + 8]);
        const f64x8 t74 = load_f64x8(&in1[i * 3 + 16]);
        const f64x8 t75 = shuffle_f64x8(t72, t73, 0, 3, 6, 9, 12, 15, 2, 5);
        const f64x8 t76 = shuffle_f64x8(t75, t74, 0, 1, 2, 3, 4, 5, 10, 13);
        const f64x8 v2_0 = t76;
        const f64x8 t77 = load_f64x8(&in1[i * 3 + 24]);
        const f64x8 t78 = load_f64x8(&in1[i * 3 + 32]);
        const f64x8 t79 = load_f64x8(&in1[i * 3 + 40]);
        const f64x8 t80 = shuffle_f64x8(t77, t78, 0, 3, 6, 9, 12, 15, 2, 5);
        const f64x8 t81 = shuffle_f64x8(t80, t79, 0, 1, 2, 3, 4, 5, 10, 13);
        const f64x8 v2_1 = t81;
        const f64x8 t82 = load_f64x8(&in1[i * 3 + 48]);
        const f64x8 t83 = load_f64x8(&in1[i * 3 + 56]);
        const f64x8 t84 = load_f64x8(&in1[i * 3 + 64]);
        const f64x8 t85 = shuffle_f64x8(t82, t83, 0, 3, 6, 9, 12, 15, 2, 5);
        const f64x8 t86 = shuffle_f64x8(t85, t84, 0, 1, 2, 3, 4, 5, 10, 13);
        const f64x8 v2_2 = t86;
        const f64x8 t87 = load_f64x8(&in1[i * 3 + 72]);
        const f64x8 t88 = load_f64x8(&in1[i * 3 + 80]);
        const f64x8 t89 = load_f64x8(&in1[i * 3 + 88]);
        const f64x8 t90 = shuffle_f64x8(t87, t88, 0, 3, 6, 9, 12, 15, 2, 5);
        const f64x8 t91 = shuffle_f64x8(t90, t89, 0, 1, 2, 3, 4, 5, 10, 13);
        const f64x8 v2_3 = t91;
        const f64x8 t92 = shuffle_f64x8(t72, t73, 1, 4, 7, 10, 13, 0, 3, 6);
        const f64x8 t93 = shuffle_f64x8(t92, t74, 0, 1, 2, 3, 4, 8, 11, 14);
        const f64x8 v5_0 = t93;
        const f64x8 t94 = shuffle_f64x8(t77, t78, 1, 4, 7, 10, 13, 0, 3, 6);
        const f64x8 t95 = shuffle_f64x8(t94, t79, 0, 1, 2, 3, 4, 8, 11, 14);
        const f64x8 v5_1 = t95;
        const f64x8 t96 = shuffle_f64x8(t82, t83, 1, 4, 7, 10, 13, 0, 3, 6);
        const f64x8 t97 = shuffle_f64x8(t96, t84, 0, 1, 2, 3, 4, 8, 11, 14);
        const f64x8 v5_2 = t97;
        const f64x8 t98 = shuffle_f64x8(t87, t88, 1, 4, 7, 10, 13, 0, 3, 6);
        const f64x8 t99 = shuffle_f64x8(t98, t89, 0, 1, 2, 3, 4, 8, 11, 14);
        const f64x8 v5_3 = t99;
        const f64x8 t100 = shuffle_f64x8(t72, t73, 2, 5, 8, 11, 14, 1, 4, 7);
        const f64x8 t101 = shuffle_f64x8(t100, t74, 0, 1, 2, 3, 4, 9, 12, 15);
        const f64x8 v9_0 = t101;
        const f64x8 t102 = shuffle_f64x8(t77, t78, 2, 5, 8, 11, 14, 1, 4, 7);
        const f64x8 t103 = shuffle_f64x8(t102, t79, 0, 1, 2, 3, 4, 9, 12, 15);
        const f64x8 v9_1 = t103;
        const f64x8 t104 = shuffle_f64x8(t82, t83, 2, 5, 8, 11, 14, 1, 4, 7);
        const f64x8 t105 = shuffle_f64x8(t104, t84, 0, 1, 2, 3, 4, 9, 12, 15);
        const f64x8 v9_2 = t105;
        const f64x8 t106 = shuffle_f64x8(t87, t88, 2, 5, 8, 11, 14, 1, 4, 7);
        const f64x8 t107 = shuffle_f64x8(t106, t89, 0, 1, 2, 3, 4, 9, 12, 15);
        const f64x8 v9_3 = t107;
        const f64x8 t108 = load_f64x8(&in2[i * 3]);
        const f64x8 t109 = load_f64x8(&in2[i * 3 + 8]);
        const f64x8 t110 = load_f64x8(&in2[i * 3 + 16]);
        const f64x8 t111 = shuffle_f64x8(t108, t109, 0, 3, 6, 9, 12, 15, 2, 5);
        const f64x8 t112 = shuffle_f64x8(t111, t110, 0, 1, 2, 3, 4, 5, 10, 13);
        const f64x8 v13_0 = t112;
        const f64x8 t113 = load_f64x8(&in2[i * 3 + 24]);
        const f64x8 t114 = load_f64x8(&in2[i * 3 + 32]);
        const f64x8 t115 = load_f64x8(&in2[i * 3 + 40]);
        const f64x8 t116 = shuffle_f64x8(t113, t114, 0, 3, 6, 9, 12, 15, 2, 5);
        const f64x8 t117 = shuffle_f64x8(t116, t115, 0, 1, 2, 3, 4, 5, 10, 13);
        const f64x8 v13_1 = t117;
        const f64x8 t118 = load_f64x8(&in2[i * 3 + 48]);
        const f64x8 t119 = load_f64x8(&in2[i * 3 + 56]);
        const f64x8 t120 = load_f64x8(&in2[i * 3 + 64]);
        const f64x8 t121 = shuffle_f64x8(t118, t119, 0, 3, 6, 9, 12, 15, 2, 5);
        const f64x8 t122 = shuffle_f64x8(t121, t120, 0, 1, 2, 3, 4, 5, 10, 13);
        const f64x8 v13_2 = t122;
        const f64x8 t123 = load_f64x8(&in2[i * 3 + 72]);
        const f64x8 t124 = load_f64x8(&in2[i * 3 + 80]);
        const f64x8 t125 = load_f64x8(&in2[i * 3 + 88]);
        const f64x8 t126 = shuffle_f64x8(t123, t124, 0, 3, 6, 9, 12, 15, 2, 5);
        const f64x8 t127 = shuffle_f64x8(t126, t125, 0, 1, 2, 3, 4, 5, 10, 13);
        const f64x8 v13_3 = t127;
        const f64x8 t128 = shuffle_f64x8(t108, t109, 1, 4, 7, 10, 13, 0, 3, 6);
        const f64x8 t129 = shuffle_f64x8(t128, t110, 0, 1, 2, 3, 4, 8, 11, 14);
        const f64x8 v14_0 = t129;
        const f64x8 t130 = shuffle_f64x8(t113, t114, 1, 4, 7, 10, 13, 0, 3, 6);
        const f64x8 t131 = shuffle_f64x8(t130, t115, 0, 1, 2, 3, 4, 8, 11, 14);
        const f64x8 v14_1 = t131;
        const f64x8 t132 = shuffle_f64x8(t118, t119, 1, 4, 7, 10, 13, 0, 3, 6);
        const f64x8 t133 = shuffle_f64x8(t132, t120, 0, 1, 2, 3, 4, 8, 11, 14);
        const f64x8 v14_2 = t133;
        const f64x8 t134 = shuffle_f64x8(t123, t124, 1, 4, 7, 10, 13, 0, 3, 6);
        const f64x8 t135 = shuffle_f64x8(t134, t125, 0, 1, 2, 3, 4, 8, 11, 14);
        const f64x8 v14_3 = t135;
        const f64x8 t136 = shuffle_f64x8(t108, t109, 2, 5, 8, 11, 14, 1, 4, 7);
        const f64x8 t137 = shuffle_f64x8(t136, t110, 0, 1, 2, 3, 4, 9, 12, 15);
        const f64x8 v15_0 = t137;
        const f64x8 t138 = shuffle_f64x8(t113, t114, 2, 5, 8, 11, 14, 1, 4, 7);
        const f64x8 t139 = shuffle_f64x8(t138, t115, 0, 1, 2, 3, 4, 9, 12, 15);
        const f64x8 v15_1 = t139;
        const f64x8 t140 = shuffle_f64x8(t118, t119, 2, 5, 8, 11, 14, 1, 4, 7);
        const f64x8 t141 = shuffle_f64x8(t140, t120, 0, 1, 2, 3, 4, 9, 12, 15);
        const f64x8 v15_2 = t141;
        const f64x8 t142 = shuffle_f64x8(t123, t124, 2, 5, 8, 11, 14, 1, 4, 7);
        const f64x8 t143 = shuffle_f64x8(t142, t125, 0, 1, 2, 3, 4, 9, 12, 15);
        const f64x8 v15_3 = t143;
        for (int64_t j = 0; j < 2048; j++) {
            const f64x1 v16 = (f64x1){in2[j * 3]};
            // line 93: d = pos[None, :, :] - pos[:, None, :]
            const f64x8 v17_0 = splat_f64x8(v16[0]) - v13_0;
            const f64x8 v17_1 = splat_f64x8(v16[0]) - v13_1;
            const f64x8 v17_2 = splat_f64x8(v16[0]) - v13_2;
            const f64x8 v17_3 = splat_f64x8(v16[0]) - v13_3;
            // line 95: return np.sum(d * (mass / (r2 * np.sqrt(r2)))[:, :, None], axis=1)
            const f64x8 v18_0 = v2_0 * v17_0;
            const f64x8 v18_1 = v2_1 * v17_1;
            const f64x8 v18_2 = v2_2 * v17_2;
            const f64x8 v18_3 = v2_3 * v17_3;
            const f64x1 v19 = (f64x1){in2[j * 3 + 1]};
            // line 93: d = pos[None, :, :] - pos[:, None, :]
            const f64x8 v20_0 = splat_f64x8(v19[0]) - v14_0;
            const f64x8 v20_1 = splat_f64x8(v19[0]) - v14_1;
            const f64x8 v20_2 = splat_f64x8(v19[0]) - v14_2;
            const f64x8 v20_3 = splat_f64x8(v19[0]) - v14_3;
            // line 95: return np.sum(d * (mass / (r2 * np.sqrt(r2)))[:, :, None], axis=1)
            const f64x8 v21_0 = v5_0 * v20_0;
            const f64x8 v21_1 = v5_1 * v20_1;
            const f64x8 v21_2 = v5_2 * v20_2;
            const f64x8 v21_3 = v5_3 * v20_3;
            const f64x8 v22_0 = v18_0 + v21_0;
            const f64x8 v22_1 = v18_1 + v21_1;
            const f64x8 v22_2 = v18_2 + v21_2;
            const f64x8 v22_3 = v18_3 + v21_3;
            const f64x1 v23 = (f64x1){in2[j * 3 + 2]};
            // line 93: d = pos[None, :, :] - pos[:, None, :]
            const f64x8 v24_0 = splat_f64x8(v23[0]) - v15_0;
            const f64x8 v24_1 = splat_f64x8(v23[0]) - v15_1;
            const f64x8 v24_2 = splat_f64x8(v23[0]) - v15_2;
            const f64x8 v24_3 = splat_f64x8(v23[0]) - v15_3;
            // line 95: return np.sum(d * (mass / (r2 * np.sqrt(r2)))[:, :, None], axis=1)
            const f64x8 v25_0 = v9_0 * v24_0;
            const f64x8 v25_1 = v9_1 * v24_1;
            const f64x8 v25_2 = v9_2 * v24_2;
            const f64x8 v25_3 = v9_3 * v24_3;
            const f64x8 v26_0 = v22_0 + v25_0;
            const f64x8 v26_1 = v22_1 + v25_1;
            const f64x8 v26_2 = v22_2 + v25_2;
            const f64x8 v26_3 = v22_3 + v25_3;
            const f64x8 v27_0 = (f64x8){in3[i * 2048 + j], in3[i * 2048 + j + 2048], in3[i * 2048 + j + 4096], in3[i * 2048 + j + 6144], in3[i * 2048 + j + 8192], in3[i * 2048 + j + 10240], in3[i * 2048 + j + 12288], in3[i * 2048 + j + 14336]};
            const f64x8 v27_1 = (f64x8){in3[i * 2048 + j + 16384], in3[i * 2048 + j + 18432], in3[i * 2048 + j + 20480], in3[i * 2048 + j + 22528], in3[i * 2048 + j + 24576], in3[i * 2048 + j + 26624], in3[i * 2048 + j + 28672], in3[i * 2048 + j + 30720]};
            const f64x8 v27_2 = (f64x8){in3[i * 2048 + j + 32768], in3[i * 2048 + j + 34816], in3[i * 2048 + j + 36864], in3[i * 2048 + j + 38912], in3[i * 2048 + j + 40960], in3[i * 2048 + j + 43008], in3[i * 2048 + j + 45056], in3[i * 2048 + j + 47104]};
            const f64x8 v27_3 = (f64x8){in3[i * 2048 + j + 49152], in3[i * 2048 + j + 51200], in3[i * 2048 + j + 53248], in3[i * 2048 + j + 55296], in3[i * 2048 + j + 57344], in3[i * 2048 + j + 59392], in3[i * 2048 + j + 61440], in3[i * 2048 + j + 63488]};
            const f64x8 v28_0 = v26_0 / v27_0;
            const f64x8 v28_1 = v26_1 / v27_1;
            const f64x8 v28_2 = v26_2 / v27_2;
            const f64x8 v28_3 = v26_3 / v27_3;
            const f64x8 v29_0 = (f64x8){in4[i * 2048 + j], in4[i * 2048 + j + 2048], in4[i * 2048 + j + 4096], in4[i * 2048 + j + 6144], in4[i * 2048 + j + 8192], in4[i * 2048 + j + 10240], in4[i * 2048 + j + 12288], in4[i * 2048 + j + 14336]};
            const f64x8 v29_1 = (f64x8){in4[i * 2048 + j + 16384], in4[i * 2048 + j + 18432], in4[i * 2048 + j + 20480], in4[i * 2048 + j + 22528], in4[i * 2048 + j + 24576], in4[i * 2048 + j + 26624], in4[i * 2048 + j + 28672], in4[i * 2048 + j + 30720]};
            const f64x8 v29_2 = (f64x8){in4[i * 2048 + j + 32768], in4[i * 2048 + j + 34816], in4[i * 2048 + j + 36864], in4[i * 2048 + j + 38912], in4[i * 2048 + j + 40960], in4[i * 2048 + j + 43008], in4[i * 2048 + j + 45056], in4[i * 2048 + j + 47104]};
            const f64x8 v29_3 = (f64x8){in4[i * 2048 + j + 49152], in4[i * 2048 + j + 51200], in4[i * 2048 + j + 53248], in4[i * 2048 + j + 55296], in4[i * 2048 + j + 57344], in4[i * 2048 + j + 59392], in4[i * 2048 + j + 61440], in4[i * 2048 + j + 63488]};
            const f64x8 v30_0 = v28_0 * v29_0;
            const f64x8 v30_1 = v28_1 * v29_1;
            const f64x8 v30_2 = v28_2 * v29_2;
            const f64x8 v30_3 = v28_3 * v29_3;
            const f64x8 v31_0 = -v30_0;
            const f64x8 v31_1 = -v30_1;
            const f64x8 v31_2 = -v30_2;
            const f64x8 v31_3 = -v30_3;
            const f64x8 v32_0 = (f64x8){in5[i * 2048 + j], in5[i * 2048 + j + 2048], in5[i * 2048 + j + 4096], in5[i * 2048 + j + 6144], in5[i * 2048 + j + 8192], in5[i * 2048 + j + 10240], in5[i * 2048 + j + 12288], in5[i * 2048 + j + 14336]};
            const f64x8 v32_1 = (f64x8){in5[i * 2048 + j + 16384], in5[i * 2048 + j + 18432], in5[i * 2048 + j + 20480], in5[i * 2048 + j + 22528], in5[i * 2048 + j + 24576], in5[i * 2048 + j + 26624], in5[i * 2048 + j + 28672], in5[i * 2048 + j + 30720]};
            const f64x8 v32_2 = (f64x8){in5[i * 2048 + j + 32768], in5[i * 2048 + j + 34816], in5[i * 2048 + j + 36864], in5[i * 2048 + j + 38912], in5[i * 2048 + j + 40960], in5[i * 2048 + j + 43008], in5[i * 2048 + j + 45056], in5[i * 2048 + j + 47104]};
            const f64x8 v32_3 = (f64x8){in5[i * 2048 + j + 49152], in5[i * 2048 + j + 51200], in5[i * 2048 + j + 53248], in5[i * 2048 + j + 55296], in5[i * 2048 + j + 57344], in5[i * 2048 + j + 59392], in5[i * 2048 + j + 61440], in5[i * 2048 + j + 63488]};
            const f64x8 v33_0 = v31_0 * v32_0;
            const f64x8 v33_1 = v31_1 * v32_1;
            const f64x8 v33_2 = v31_2 * v32_2;
            const f64x8 v33_3 = v31_3 * v32_3;
            const f64x8 v34_0 = (f64x8){in6[i * 2048 + j], in6[i * 2048 + j + 2048], in6[i * 2048 + j + 4096], in6[i * 2048 + j + 6144], in6[i * 2048 + j + 8192], in6[i * 2048 + j + 10240], in6[i * 2048 + j + 12288], in6[i * 2048 + j + 14336]};
            const f64x8 v34_1 = (f64x8){in6[i * 2048 + j + 16384], in6[i * 2048 + j + 18432], in6[i * 2048 + j + 20480], in6[i * 2048 + j + 22528], in6[i * 2048 + j + 24576], in6[i * 2048 + j + 26624], in6[i * 2048 + j + 28672], in6[i * 2048 + j + 30720]};
            const f64x8 v34_2 = (f64x8){in6[i * 2048 + j + 32768], in6[i * 2048 + j + 34816], in6[i * 2048 + j + 36864], in6[i * 2048 + j + 38912], in6[i * 2048 + j + 40960], in6[i * 2048 + j + 43008], in6[i * 2048 + j + 45056], in6[i * 2048 + j + 47104]};
            const f64x8 v34_3 = (f64x8){in6[i * 2048 + j + 49152], in6[i * 2048 + j + 51200], in6[i * 2048 + j + 53248], in6[i * 2048 + j + 55296], in6[i * 2048 + j + 57344], in6[i * 2048 + j + 59392], in6[i * 2048 + j + 61440], in6[i * 2048 + j + 63488]};
            const f64x8 v35_0 = v31_0 * v34_0;
            const f64x8 v35_1 = v31_1 * v34_1;
            const f64x8 v35_2 = v31_2 * v34_2;
            const f64x8 v35_3 = v31_3 * v34_3;
            const f64x8 v36_0 = v35_0 * splat_f64x8(5.0e-1);
            const f64x8 v36_1 = v35_1 * splat_f64x8(5.0e-1);
            const f64x8 v36_2 = v35_2 * splat_f64x8(5.0e-1);
            const f64x8 v36_3 = v35_3 * splat_f64x8(5.0e-1);
            const f64x8 v37_0 = v36_0 / v32_0;
            const f64x8 v37_1 = v36_1 / v32_1;
            const f64x8 v37_2 = v36_2 / v32_2;
            const f64x8 v37_3 = v36_3 / v32_3;
            // line 94: r2 = np.sum(d * d, axis=-1) + 1e-2
            const f64x8 v38_0 = v33_0 + v37_0;
            const f64x8 v38_1 = v33_1 + v37_1;
            const f64x8 v38_2 = v33_2 + v37_2;
            const f64x8 v38_3 = v33_3 + v37_3;
            const f64x8 t144 = v28_0;
            for (int64_t lane = 0; lane < 8; lane++) out1[(i + lane) * 2048 + j] = t144[lane];
            const f64x8 t145 = v28_1;
            for (int64_t lane = 0; lane < 8; lane++) out1[(i + lane) * 2048 + j + 16384] = t145[lane];
            const f64x8 t146 = v28_2;
            for (int64_t lane = 0; lane < 8; lane++) out1[(i + lane) * 2048 + j + 32768] = t146[lane];
            const f64x8 t147 = v28_3;
            for (int64_t lane = 0; lane < 8; lane++) out1[(i + lane) * 2048 + j + 49152] = t147[lane];
            const f64x8 t148 = v38_0;
            for (int64_t lane = 0; lane < 8; lane++) out2[(i + lane) * 2048 + j] = t148[lane];
            const f64x8 t149 = v38_1;
            for (int64_t lane = 0; lane < 8; lane++) out2[(i + lane) * 2048 + j + 16384] = t149[lane];
            const f64x8 t150 = v38_2;
            for (int64_t lane = 0; lane < 8; lane++) out2[(i + lane) * 2048 + j + 32768] = t150[lane];
            const f64x8 t151 = v38_3;
            for (int64_t lane = 0; lane < 8; lane++) out2[(i + lane) * 2048 + j + 49152] = t151[lane];
        }
    }
    out0[0] = v12[0];
}
