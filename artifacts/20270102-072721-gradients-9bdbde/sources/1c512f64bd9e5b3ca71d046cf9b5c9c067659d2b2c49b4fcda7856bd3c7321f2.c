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
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef u8 u8x16 __attribute__((vector_size(16)));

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

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

#if defined(__clang__)
#define shuffle_f32x16(a, b, ...) __builtin_shufflevector((f32x16)(a), (f32x16)(b), __VA_ARGS__)
#else
#define shuffle_f32x16(a, b, ...) __builtin_shuffle((f32x16)(a), (f32x16)(b), (i32x16){__VA_ARGS__})
#endif

#if defined(__clang__)
#define shuffle_u8x16(a, b, ...) __builtin_shufflevector((u8x16)(a), (u8x16)(b), __VA_ARGS__)
#else
#define shuffle_u8x16(a, b, ...) __builtin_shuffle((u8x16)(a), (u8x16)(b), (i8x16){__VA_ARGS__})
#endif

INLINE f32x1 splat_f32x1(f32 x) { return (f32x1){x}; }

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE void store_u8x16(u8 *p, u8x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE u8x16 splat_u8x16(u8 x) { return (u8x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE i32x16 pad_i32x16(i32x16 v) {
    return v;
}

INLINE i8x16 unpad_i8x16(i8x16 v) {
    union { i8x16 whole; i8x16 part; } u = {v};
    return u.part;
}

INLINE i8x16 truncate_i8_i32x16(i32x16 v) {
#if HAS_AVX512
    i8x16 r;
    __asm__("vpmovdb %1, %0" : "=v"(r) : "v"(pad_i32x16(v)));
    return unpad_i8x16(r);
#else
    return __builtin_convertvector(v, i8x16);
#endif
}

INLINE i8x16 to_i8_i32x16(i32x16 v) {
    return truncate_i8_i32x16(v);
}

INLINE u8x16 to_u8_boolx16(boolx16 v) {
    return (u8x16)(to_i8_i32x16(v) & (i8x16)splat_u8x16(1));
}

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    const f32 *const in3 = (const f32 *)operands[3];
    const f32 *const in4 = (const f32 *)operands[4];
    f32 *const out0 = (f32 *)operands[5];
    u8 *const out1 = (u8 *)operands[6];
    f32 *const out2 = (f32 *)operands[7];
    f32x16 v0_part0 = splat_f32x16(0.0f);
    f32x16 v0_sum0 = splat_f32x16(0.0f), v0_error0 = splat_f32x16(0.0f);
    for (int64_t i_block = 0; i_block < 16384; i_block += 256) {
        for (int64_t i = i_block; i < i_block + 256; i += 16) {
            const f32x16 v1 = load_f32x16(&in0[i]);
            const f32x16 v2 = load_f32x16(&in1[i]);
            // line 30: return sum((result * weight).sum() for result, weight in pairs)
            const f32x16 v3 = v1 * v2;
            v0_part0 = v3 + v0_part0;
        }
        {
            const f32x16 block = v0_part0, next = v0_sum0 + block, taken = next - v0_sum0;
            v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
        }
        v0_part0 = splat_f32x16(0.0f);
    }
    const f32x1 v0 = across_add_f32x16(where_f32x16(equal_f32x16(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
    const f32x1 v4 = splat_f32x1(0.0f) + v0;
    for (int64_t j = 0; j < 128; j += 16) {
        const f32x16 t0 = load_f32x16(&in4[j * 16]);
        const f32x16 t1 = load_f32x16(&in4[j * 16 + 16]);
        const f32x16 t2 = load_f32x16(&in4[j * 16 + 32]);
        const f32x16 t3 = load_f32x16(&in4[j * 16 + 48]);
        const f32x16 t4 = load_f32x16(&in4[j * 16 + 64]);
        const f32x16 t5 = load_f32x16(&in4[j * 16 + 80]);
        const f32x16 t6 = load_f32x16(&in4[j * 16 + 96]);
        const f32x16 t7 = load_f32x16(&in4[j * 16 + 112]);
        const f32x16 t8 = load_f32x16(&in4[j * 16 + 128]);
        const f32x16 t9 = load_f32x16(&in4[j * 16 + 144]);
        const f32x16 t10 = load_f32x16(&in4[j * 16 + 160]);
        const f32x16 t11 = load_f32x16(&in4[j * 16 + 176]);
        const f32x16 t12 = load_f32x16(&in4[j * 16 + 192]);
        const f32x16 t13 = load_f32x16(&in4[j * 16 + 208]);
        const f32x16 t14 = load_f32x16(&in4[j * 16 + 224]);
        const f32x16 t15 = load_f32x16(&in4[j * 16 + 240]);
        const f32x16 t16 = shuffle_f32x16(t0, t1, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t17 = shuffle_f32x16(t2, t3, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t18 = shuffle_f32x16(t4, t5, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t19 = shuffle_f32x16(t6, t7, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t20 = shuffle_f32x16(t8, t9, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t21 = shuffle_f32x16(t10, t11, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t22 = shuffle_f32x16(t12, t13, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t23 = shuffle_f32x16(t14, t15, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t24 = shuffle_f32x16(t16, t17, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t25 = shuffle_f32x16(t18, t19, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t26 = shuffle_f32x16(t20, t21, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t27 = shuffle_f32x16(t22, t23, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t28 = shuffle_f32x16(t24, t25, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t29 = shuffle_f32x16(t26, t27, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t30 = shuffle_f32x16(t28, t29, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 v5 = t30;
        const f32x16 t31 = shuffle_f32x16(t0, t1, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t32 = shuffle_f32x16(t2, t3, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t33 = shuffle_f32x16(t4, t5, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t34 = shuffle_f32x16(t6, t7, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t35 = shuffle_f32x16(t8, t9, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t36 = shuffle_f32x16(t10, t11, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t37 = shuffle_f32x16(t12, t13, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t38 = shuffle_f32x16(t14, t15, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t39 = shuffle_f32x16(t31, t32, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t40 = shuffle_f32x16(t33, t34, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t41 = shuffle_f32x16(t35, t36, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t42 = shuffle_f32x16(t37, t38, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t43 = shuffle_f32x16(t39, t40, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t44 = shuffle_f32x16(t41, t42, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t45 = shuffle_f32x16(t43, t44, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 v6 = t45;
        const f32x16 t46 = shuffle_f32x16(t16, t17, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t47 = shuffle_f32x16(t18, t19, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t48 = shuffle_f32x16(t20, t21, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t49 = shuffle_f32x16(t22, t23, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t50 = shuffle_f32x16(t46, t47, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t51 = shuffle_f32x16(t48, t49, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t52 = shuffle_f32x16(t50, t51, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 v7 = t52;
        const f32x16 t53 = shuffle_f32x16(t31, t32, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t54 = shuffle_f32x16(t33, t34, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t55 = shuffle_f32x16(t35, t36, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t56 = shuffle_f32x16(t37, t38, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t57 = shuffle_f32x16(t53, t54, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t58 = shuffle_f32x16(t55, t56, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 t59 = shuffle_f32x16(t57, t58, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 v8 = t59;
        const f32x16 t60 = shuffle_f32x16(t24, t25, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t61 = shuffle_f32x16(t26, t27, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t62 = shuffle_f32x16(t60, t61, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 v9 = t62;
        const f32x16 t63 = shuffle_f32x16(t39, t40, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t64 = shuffle_f32x16(t41, t42, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t65 = shuffle_f32x16(t63, t64, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 v10 = t65;
        const f32x16 t66 = shuffle_f32x16(t46, t47, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t67 = shuffle_f32x16(t48, t49, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t68 = shuffle_f32x16(t66, t67, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 v11 = t68;
        const f32x16 t69 = shuffle_f32x16(t53, t54, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t70 = shuffle_f32x16(t55, t56, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 t71 = shuffle_f32x16(t69, t70, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        const f32x16 v12 = t71;
        const f32x16 t72 = shuffle_f32x16(t28, t29, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 v13 = t72;
        const f32x16 t73 = shuffle_f32x16(t43, t44, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 v14 = t73;
        const f32x16 t74 = shuffle_f32x16(t50, t51, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 v15 = t74;
        const f32x16 t75 = shuffle_f32x16(t57, t58, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 v16 = t75;
        const f32x16 t76 = shuffle_f32x16(t60, t61, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 v17 = t76;
        const f32x16 t77 = shuffle_f32x16(t63, t64, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 v18 = t77;
        const f32x16 t78 = shuffle_f32x16(t66, t67, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 v19 = t78;
        const f32x16 t79 = shuffle_f32x16(t69, t70, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        const f32x16 v20 = t79;
        f32x16 v21_part0 = splat_f32x16(0.0f);
        f32x16 v21_sum0 = splat_f32x16(0.0f), v21_error0 = splat_f32x16(0.0f);
        f32x16 v22_part0 = splat_f32x16(0.0f);
        f32x16 v22_sum0 = splat_f32x16(0.0f), v22_error0 = splat_f32x16(0.0f);
        f32x16 v23_part0 = splat_f32x16(0.0f);
        f32x16 v23_sum0 = splat_f32x16(0.0f), v23_error0 = splat_f32x16(0.0f);
        f32x16 v24_part0 = splat_f32x16(0.0f);
        f32x16 v24_sum0 = splat_f32x16(0.0f), v24_error0 = splat_f32x16(0.0f);
        f32x16 v25_part0 = splat_f32x16(0.0f);
        f32x16 v25_sum0 = splat_f32x16(0.0f), v25_error0 = splat_f32x16(0.0f);
        f32x16 v26_part0 = splat_f32x16(0.0f);
        f32x16 v26_sum0 = splat_f32x16(0.0f), v26_error0 = splat_f32x16(0.0f);
        f32x16 v27_part0 = splat_f32x16(0.0f);
        f32x16 v27_sum0 = splat_f32x16(0.0f), v27_error0 = splat_f32x16(0.0f);
        f32x16 v28_part0 = splat_f32x16(0.0f);
        f32x16 v28_sum0 = splat_f32x16(0.0f), v28_error0 = splat_f32x16(0.0f);
        f32x16 v29_part0 = splat_f32x16(0.0f);
        f32x16 v29_sum0 = splat_f32x16(0.0f), v29_error0 = splat_f32x16(0.0f);
        f32x16 v30_part0 = splat_f32x16(0.0f);
        f32x16 v30_sum0 = splat_f32x16(0.0f), v30_error0 = splat_f32x16(0.0f);
        f32x16 v31_part0 = splat_f32x16(0.0f);
        f32x16 v31_sum0 = splat_f32x16(0.0f), v31_error0 = splat_f32x16(0.0f);
        f32x16 v32_part0 = splat_f32x16(0.0f);
        f32x16 v32_sum0 = splat_f32x16(0.0f), v32_error0 = splat_f32x16(0.0f);
        f32x16 v33_part0 = splat_f32x16(0.0f);
        f32x16 v33_sum0 = splat_f32x16(0.0f), v33_error0 = splat_f32x16(0.0f);
        f32x16 v34_part0 = splat_f32x16(0.0f);
        f32x16 v34_sum0 = splat_f32x16(0.0f), v34_error0 = splat_f32x16(0.0f);
        f32x16 v35_part0 = splat_f32x16(0.0f);
        f32x16 v35_sum0 = splat_f32x16(0.0f), v35_error0 = splat_f32x16(0.0f);
        f32x16 v36_part0 = splat_f32x16(0.0f);
        f32x16 v36_sum0 = splat_f32x16(0.0f), v36_error0 = splat_f32x16(0.0f);
        for (int64_t i_block = 0; i_block < 16384; i_block += 16) {
            for (int64_t i = i_block; i < i_block + 16; i++) {
                const f32x16 v37 = load_f32x16(&in2[i * 128 + j]);
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const boolx16 v38 = equal_f32x16(v37, splat_f32x16(0.0f));
                const f32x1 v39 = (f32x1){in3[i * 16]};
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v40 = splat_f32x16(v39[0]) - v5;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v41 = v37 * v40;
                const f32x16 v42 = where_f32x16(v38, splat_f32x16(0.0f), v41);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v43 = v42 + v42;
                const f32x16 v44 = -v43;
                const f32x1 v45 = (f32x1){in3[i * 16 + 1]};
                const f32x16 v46 = splat_f32x16(v45[0]) - v6;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v47 = v37 * v46;
                const f32x16 v48 = where_f32x16(v38, splat_f32x16(0.0f), v47);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v49 = v48 + v48;
                const f32x16 v50 = -v49;
                const f32x1 v51 = (f32x1){in3[i * 16 + 2]};
                const f32x16 v52 = splat_f32x16(v51[0]) - v7;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v53 = v37 * v52;
                const f32x16 v54 = where_f32x16(v38, splat_f32x16(0.0f), v53);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v55 = v54 + v54;
                const f32x16 v56 = -v55;
                const f32x1 v57 = (f32x1){in3[i * 16 + 3]};
                const f32x16 v58 = splat_f32x16(v57[0]) - v8;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v59 = v37 * v58;
                const f32x16 v60 = where_f32x16(v38, splat_f32x16(0.0f), v59);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v61 = v60 + v60;
                const f32x16 v62 = -v61;
                const f32x1 v63 = (f32x1){in3[i * 16 + 4]};
                const f32x16 v64 = splat_f32x16(v63[0]) - v9;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v65 = v37 * v64;
                const f32x16 v66 = where_f32x16(v38, splat_f32x16(0.0f), v65);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v67 = v66 + v66;
                const f32x16 v68 = -v67;
                const f32x1 v69 = (f32x1){in3[i * 16 + 5]};
                const f32x16 v70 = splat_f32x16(v69[0]) - v10;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v71 = v37 * v70;
                const f32x16 v72 = where_f32x16(v38, splat_f32x16(0.0f), v71);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v73 = v72 + v72;
                const f32x16 v74 = -v73;
                const f32x1 v75 = (f32x1){in3[i * 16 + 6]};
                const f32x16 v76 = splat_f32x16(v75[0]) - v11;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v77 = v37 * v76;
                const f32x16 v78 = where_f32x16(v38, splat_f32x16(0.0f), v77);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v79 = v78 + v78;
                const f32x16 v80 = -v79;
                const f32x1 v81 = (f32x1){in3[i * 16 + 7]};
                const f32x16 v82 = splat_f32x16(v81[0]) - v12;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v83 = v37 * v82;
                const f32x16 v84 = where_f32x16(v38, splat_f32x16(0.0f), v83);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v85 = v84 + v84;
                const f32x16 v86 = -v85;
                const f32x1 v87 = (f32x1){in3[i * 16 + 8]};
                const f32x16 v88 = splat_f32x16(v87[0]) - v13;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v89 = v37 * v88;
                const f32x16 v90 = where_f32x16(v38, splat_f32x16(0.0f), v89);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v91 = v90 + v90;
                const f32x16 v92 = -v91;
                const f32x1 v93 = (f32x1){in3[i * 16 + 9]};
                const f32x16 v94 = splat_f32x16(v93[0]) - v14;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v95 = v37 * v94;
                const f32x16 v96 = where_f32x16(v38, splat_f32x16(0.0f), v95);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v97 = v96 + v96;
                const f32x16 v98 = -v97;
                const f32x1 v99 = (f32x1){in3[i * 16 + 10]};
                const f32x16 v100 = splat_f32x16(v99[0]) - v15;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v101 = v37 * v100;
                const f32x16 v102 = where_f32x16(v38, splat_f32x16(0.0f), v101);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v103 = v102 + v102;
                const f32x16 v104 = -v103;
                const f32x1 v105 = (f32x1){in3[i * 16 + 11]};
                const f32x16 v106 = splat_f32x16(v105[0]) - v16;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v107 = v37 * v106;
                const f32x16 v108 = where_f32x16(v38, splat_f32x16(0.0f), v107);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v109 = v108 + v108;
                const f32x16 v110 = -v109;
                const f32x1 v111 = (f32x1){in3[i * 16 + 12]};
                const f32x16 v112 = splat_f32x16(v111[0]) - v17;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v113 = v37 * v112;
                const f32x16 v114 = where_f32x16(v38, splat_f32x16(0.0f), v113);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v115 = v114 + v114;
                const f32x16 v116 = -v115;
                const f32x1 v117 = (f32x1){in3[i * 16 + 13]};
                const f32x16 v118 = splat_f32x16(v117[0]) - v18;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v119 = v37 * v118;
                const f32x16 v120 = where_f32x16(v38, splat_f32x16(0.0f), v119);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v121 = v120 + v120;
                const f32x16 v122 = -v121;
                const f32x1 v123 = (f32x1){in3[i * 16 + 14]};
                const f32x16 v124 = splat_f32x16(v123[0]) - v19;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v125 = v37 * v124;
                const f32x16 v126 = where_f32x16(v38, splat_f32x16(0.0f), v125);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v127 = v126 + v126;
                const f32x16 v128 = -v127;
                const f32x1 v129 = (f32x1){in3[i * 16 + 15]};
                const f32x16 v130 = splat_f32x16(v129[0]) - v20;
                // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v131 = v37 * v130;
                const f32x16 v132 = where_f32x16(v38, splat_f32x16(0.0f), v131);
                // line 88: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v133 = v132 + v132;
                const f32x16 v134 = -v133;
                v21_part0 = v44 + v21_part0;
                v22_part0 = v50 + v22_part0;
                v23_part0 = v56 + v23_part0;
                v24_part0 = v62 + v24_part0;
                v25_part0 = v68 + v25_part0;
                v26_part0 = v74 + v26_part0;
                v27_part0 = v80 + v27_part0;
                v28_part0 = v86 + v28_part0;
                v29_part0 = v92 + v29_part0;
                v30_part0 = v98 + v30_part0;
                v31_part0 = v104 + v31_part0;
                v32_part0 = v110 + v32_part0;
                v33_part0 = v116 + v33_part0;
                v34_part0 = v122 + v34_part0;
                v35_part0 = v128 + v35_part0;
                v36_part0 = v134 + v36_part0;
                const u8x16 t80 = to_u8_boolx16(v38);
                const u8x16 t81 = shuffle_u8x16(t80, t80, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t82 = shuffle_u8x16(t80, t80, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t83 = shuffle_u8x16(t81, t81, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t84 = shuffle_u8x16(t81, t81, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t85 = shuffle_u8x16(t82, t82, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t86 = shuffle_u8x16(t82, t82, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t87 = shuffle_u8x16(t83, t83, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t88 = shuffle_u8x16(t83, t83, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t89 = shuffle_u8x16(t84, t84, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t90 = shuffle_u8x16(t84, t84, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t91 = shuffle_u8x16(t85, t85, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t92 = shuffle_u8x16(t85, t85, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t93 = shuffle_u8x16(t86, t86, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t94 = shuffle_u8x16(t86, t86, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t95 = shuffle_u8x16(t87, t87, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t96 = shuffle_u8x16(t87, t87, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t97 = shuffle_u8x16(t88, t88, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t98 = shuffle_u8x16(t88, t88, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t99 = shuffle_u8x16(t89, t89, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t100 = shuffle_u8x16(t89, t89, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t101 = shuffle_u8x16(t90, t90, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t102 = shuffle_u8x16(t90, t90, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t103 = shuffle_u8x16(t91, t91, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t104 = shuffle_u8x16(t91, t91, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t105 = shuffle_u8x16(t92, t92, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t106 = shuffle_u8x16(t92, t92, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t107 = shuffle_u8x16(t93, t93, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t108 = shuffle_u8x16(t93, t93, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                const u8x16 t109 = shuffle_u8x16(t94, t94, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23);
                const u8x16 t110 = shuffle_u8x16(t94, t94, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 30, 31, 31);
                store_u8x16(&out1[i * 2048 + j * 16], t95);
                store_u8x16(&out1[i * 2048 + j * 16 + 16], t96);
                store_u8x16(&out1[i * 2048 + j * 16 + 32], t97);
                store_u8x16(&out1[i * 2048 + j * 16 + 48], t98);
                store_u8x16(&out1[i * 2048 + j * 16 + 64], t99);
                store_u8x16(&out1[i * 2048 + j * 16 + 80], t100);
                store_u8x16(&out1[i * 2048 + j * 16 + 96], t101);
                store_u8x16(&out1[i * 2048 + j * 16 + 112], t102);
                store_u8x16(&out1[i * 2048 + j * 16 + 128], t103);
                store_u8x16(&out1[i * 2048 + j * 16 + 144], t104);
                store_u8x16(&out1[i * 2048 + j * 16 + 160], t105);
                store_u8x16(&out1[i * 2048 + j * 16 + 176], t106);
                store_u8x16(&out1[i * 2048 + j * 16 + 192], t107);
                store_u8x16(&out1[i * 2048 + j * 16 + 208], t108);
                store_u8x16(&out1[i * 2048 + j * 16 + 224], t109);
                store_u8x16(&out1[i * 2048 + j * 16 + 240], t110);
            }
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
            {
                const f32x16 block = v24_part0, next = v24_sum0 + block, taken = next - v24_sum0;
                v24_error0 += (v24_sum0 - (next - taken)) + (block - taken), v24_sum0 = next;
            }
            v24_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v25_part0, next = v25_sum0 + block, taken = next - v25_sum0;
                v25_error0 += (v25_sum0 - (next - taken)) + (block - taken), v25_sum0 = next;
            }
            v25_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v26_part0, next = v26_sum0 + block, taken = next - v26_sum0;
                v26_error0 += (v26_sum0 - (next - taken)) + (block - taken), v26_sum0 = next;
            }
            v26_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v27_part0, next = v27_sum0 + block, taken = next - v27_sum0;
                v27_error0 += (v27_sum0 - (next - taken)) + (block - taken), v27_sum0 = next;
            }
            v27_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v28_part0, next = v28_sum0 + block, taken = next - v28_sum0;
                v28_error0 += (v28_sum0 - (next - taken)) + (block - taken), v28_sum0 = next;
            }
            v28_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v29_part0, next = v29_sum0 + block, taken = next - v29_sum0;
                v29_error0 += (v29_sum0 - (next - taken)) + (block - taken), v29_sum0 = next;
            }
            v29_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v30_part0, next = v30_sum0 + block, taken = next - v30_sum0;
                v30_error0 += (v30_sum0 - (next - taken)) + (block - taken), v30_sum0 = next;
            }
            v30_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v31_part0, next = v31_sum0 + block, taken = next - v31_sum0;
                v31_error0 += (v31_sum0 - (next - taken)) + (block - taken), v31_sum0 = next;
            }
            v31_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v32_part0, next = v32_sum0 + block, taken = next - v32_sum0;
                v32_error0 += (v32_sum0 - (next - taken)) + (block - taken), v32_sum0 = next;
            }
            v32_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v33_part0, next = v33_sum0 + block, taken = next - v33_sum0;
                v33_error0 += (v33_sum0 - (next - taken)) + (block - taken), v33_sum0 = next;
            }
            v33_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v34_part0, next = v34_sum0 + block, taken = next - v34_sum0;
                v34_error0 += (v34_sum0 - (next - taken)) + (block - taken), v34_sum0 = next;
            }
            v34_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v35_part0, next = v35_sum0 + block, taken = next - v35_sum0;
                v35_error0 += (v35_sum0 - (next - taken)) + (block - taken), v35_sum0 = next;
            }
            v35_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v36_part0, next = v36_sum0 + block, taken = next - v36_sum0;
                v36_error0 += (v36_sum0 - (next - taken)) + (block - taken), v36_sum0 = next;
            }
            v36_part0 = splat_f32x16(0.0f);
        }
        const f32x16 v21 = where_f32x16(equal_f32x16(v21_error0, v21_error0), v21_sum0 + v21_error0, v21_sum0);
        const f32x16 v22 = where_f32x16(equal_f32x16(v22_error0, v22_error0), v22_sum0 + v22_error0, v22_sum0);
        const f32x16 v23 = where_f32x16(equal_f32x16(v23_error0, v23_error0), v23_sum0 + v23_error0, v23_sum0);
        const f32x16 v24 = where_f32x16(equal_f32x16(v24_error0, v24_error0), v24_sum0 + v24_error0, v24_sum0);
        const f32x16 v25 = where_f32x16(equal_f32x16(v25_error0, v25_error0), v25_sum0 + v25_error0, v25_sum0);
        const f32x16 v26 = where_f32x16(equal_f32x16(v26_error0, v26_error0), v26_sum0 + v26_error0, v26_sum0);
        const f32x16 v27 = where_f32x16(equal_f32x16(v27_error0, v27_error0), v27_sum0 + v27_error0, v27_sum0);
        const f32x16 v28 = where_f32x16(equal_f32x16(v28_error0, v28_error0), v28_sum0 + v28_error0, v28_sum0);
        const f32x16 v29 = where_f32x16(equal_f32x16(v29_error0, v29_error0), v29_sum0 + v29_error0, v29_sum0);
        const f32x16 v30 = where_f32x16(equal_f32x16(v30_error0, v30_error0), v30_sum0 + v30_error0, v30_sum0);
        const f32x16 v31 = where_f32x16(equal_f32x16(v31_error0, v31_error0), v31_sum0 + v31_error0, v31_sum0);
        const f32x16 v32 = where_f32x16(equal_f32x16(v32_error0, v32_error0), v32_sum0 + v32_error0, v32_sum0);
        const f32x16 v33 = where_f32x16(equal_f32x16(v33_error0, v33_error0), v33_sum0 + v33_error0, v33_sum0);
        const f32x16 v34 = where_f32x16(equal_f32x16(v34_error0, v34_error0), v34_sum0 + v34_error0, v34_sum0);
        const f32x16 v35 = where_f32x16(equal_f32x16(v35_error0, v35_error0), v35_sum0 + v35_error0, v35_sum0);
        const f32x16 v36 = where_f32x16(equal_f32x16(v36_error0, v36_error0), v36_sum0 + v36_error0, v36_sum0);
        const f32x16 t111 = v21;
        const f32x16 t112 = v22;
        const f32x16 t113 = v23;
        const f32x16 t114 = v24;
        const f32x16 t115 = v25;
        const f32x16 t116 = v26;
        const f32x16 t117 = v27;
        const f32x16 t118 = v28;
        const f32x16 t119 = v29;
        const f32x16 t120 = v30;
        const f32x16 t121 = v31;
        const f32x16 t122 = v32;
        const f32x16 t123 = v33;
        const f32x16 t124 = v34;
        const f32x16 t125 = v35;
        const f32x16 t126 = v36;
        const f32x16 t127 = shuffle_f32x16(t111, t119, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t128 = shuffle_f32x16(t111, t119, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t129 = shuffle_f32x16(t115, t123, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t130 = shuffle_f32x16(t115, t123, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t131 = shuffle_f32x16(t127, t129, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t132 = shuffle_f32x16(t127, t129, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t133 = shuffle_f32x16(t128, t130, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t134 = shuffle_f32x16(t128, t130, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t135 = shuffle_f32x16(t113, t121, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t136 = shuffle_f32x16(t113, t121, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t137 = shuffle_f32x16(t117, t125, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t138 = shuffle_f32x16(t117, t125, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t139 = shuffle_f32x16(t135, t137, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t140 = shuffle_f32x16(t135, t137, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t141 = shuffle_f32x16(t136, t138, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t142 = shuffle_f32x16(t136, t138, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t143 = shuffle_f32x16(t131, t139, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t144 = shuffle_f32x16(t131, t139, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t145 = shuffle_f32x16(t132, t140, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t146 = shuffle_f32x16(t132, t140, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t147 = shuffle_f32x16(t133, t141, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t148 = shuffle_f32x16(t133, t141, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t149 = shuffle_f32x16(t134, t142, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t150 = shuffle_f32x16(t134, t142, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t151 = shuffle_f32x16(t112, t120, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t152 = shuffle_f32x16(t112, t120, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t153 = shuffle_f32x16(t116, t124, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t154 = shuffle_f32x16(t116, t124, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t155 = shuffle_f32x16(t151, t153, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t156 = shuffle_f32x16(t151, t153, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t157 = shuffle_f32x16(t152, t154, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t158 = shuffle_f32x16(t152, t154, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t159 = shuffle_f32x16(t114, t122, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t160 = shuffle_f32x16(t114, t122, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t161 = shuffle_f32x16(t118, t126, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t162 = shuffle_f32x16(t118, t126, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t163 = shuffle_f32x16(t159, t161, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t164 = shuffle_f32x16(t159, t161, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t165 = shuffle_f32x16(t160, t162, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t166 = shuffle_f32x16(t160, t162, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t167 = shuffle_f32x16(t155, t163, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t168 = shuffle_f32x16(t155, t163, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t169 = shuffle_f32x16(t156, t164, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t170 = shuffle_f32x16(t156, t164, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t171 = shuffle_f32x16(t157, t165, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t172 = shuffle_f32x16(t157, t165, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t173 = shuffle_f32x16(t158, t166, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t174 = shuffle_f32x16(t158, t166, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t175 = shuffle_f32x16(t143, t167, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t176 = shuffle_f32x16(t143, t167, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t177 = shuffle_f32x16(t144, t168, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t178 = shuffle_f32x16(t144, t168, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t179 = shuffle_f32x16(t145, t169, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t180 = shuffle_f32x16(t145, t169, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t181 = shuffle_f32x16(t146, t170, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t182 = shuffle_f32x16(t146, t170, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t183 = shuffle_f32x16(t147, t171, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t184 = shuffle_f32x16(t147, t171, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t185 = shuffle_f32x16(t148, t172, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t186 = shuffle_f32x16(t148, t172, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t187 = shuffle_f32x16(t149, t173, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t188 = shuffle_f32x16(t149, t173, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        const f32x16 t189 = shuffle_f32x16(t150, t174, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        const f32x16 t190 = shuffle_f32x16(t150, t174, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        store_f32x16(&out2[j * 16], t175);
        store_f32x16(&out2[j * 16 + 16], t176);
        store_f32x16(&out2[j * 16 + 32], t177);
        store_f32x16(&out2[j * 16 + 48], t178);
        store_f32x16(&out2[j * 16 + 64], t179);
        store_f32x16(&out2[j * 16 + 80], t180);
        store_f32x16(&out2[j * 16 + 96], t181);
        store_f32x16(&out2[j * 16 + 112], t182);
        store_f32x16(&out2[j * 16 + 128], t183);
        store_f32x16(&out2[j * 16 + 144], t184);
        store_f32x16(&out2[j * 16 + 160], t185);
        store_f32x16(&out2[j * 16 + 176], t186);
        store_f32x16(&out2[j * 16 + 192], t187);
        store_f32x16(&out2[j * 16 + 208], t188);
        store_f32x16(&out2[j * 16 + 224], t189);
        store_f32x16(&out2[j * 16 + 240], t190);
    }
    out0[0] = v4[0];
}
