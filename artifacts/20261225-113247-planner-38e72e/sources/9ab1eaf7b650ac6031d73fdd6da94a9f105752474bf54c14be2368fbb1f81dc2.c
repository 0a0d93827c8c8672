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

typedef f32 f32x16 __attribute__((vector_size(64)));
typedef i32 i32x16 __attribute__((vector_size(64)));

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u32x16(int64_t n) { return (1ull << n) - 1; }

INLINE i32x16 iota_i32x16(void) { return (i32x16){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}; }

INLINE f32x16 unpad_f32x16(f32x16 v) {
    union { f32x16 whole; f32x16 part; } u = {v};
    return u.part;
}

INLINE f32x16 load_part_f32x16(const f32 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    f32x16 v;
    __asm__("vmovdqu32 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const f32 (*)[16])p), "Yk"(first_bits_u32x16(n)));
    return unpad_f32x16(v);
#elif HAS_AVX512 && !SANITIZED
    f32x16 v;
    __asm__("vmaskmovps %1, %2, %0" : "=x"(v) : "m"(*(const f32 (*)[16])p), "x"(iota_i32x16() < (i32)n));
    return v;
#else
    f32x16 v = {0};
    for (int64_t i = 0; i < n && i < 16; i++) v[i] = p[i];
    return v;
#endif
}

#if defined(__clang__)
#define shuffle_f32x16(a, b, ...) __builtin_shufflevector((f32x16)(a), (f32x16)(b), __VA_ARGS__)
#else
#define shuffle_f32x16(a, b, ...) __builtin_shuffle((f32x16)(a), (f32x16)(b), (i32x16){__VA_ARGS__})
#endif

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 2048;
        const int64_t stop = index_minimum(i + 2048, parameters[0]);
        for (; i + 128 <= stop; i += 128) {
            f32x16 v0_part0 = splat_f32x16(0.0f), v0_part1 = splat_f32x16(0.0f), v0_part2 = splat_f32x16(0.0f), v0_part3 = splat_f32x16(0.0f), v0_part4 = splat_f32x16(0.0f), v0_part5 = splat_f32x16(0.0f), v0_part6 = splat_f32x16(0.0f), v0_part7 = splat_f32x16(0.0f);
            for (int64_t j = 0; j < 10; j++) {
                const f32x16 t0 = load_f32x16(&in0[i * 10 + j]);
                const f32x16 t1 = load_f32x16(&in0[i * 10 + j + 16]);
                const f32x16 t2 = load_f32x16(&in0[i * 10 + j + 32]);
                const f32x16 t3 = load_f32x16(&in0[i * 10 + j + 48]);
                const f32x16 t4 = load_f32x16(&in0[i * 10 + j + 64]);
                const f32x16 t5 = load_f32x16(&in0[i * 10 + j + 80]);
                const f32x16 t6 = load_f32x16(&in0[i * 10 + j + 96]);
                const f32x16 t7 = load_f32x16(&in0[i * 10 + j + 112]);
                const f32x16 t8 = load_f32x16(&in0[i * 10 + j + 128]);
                const f32x16 t9 = load_part_f32x16(&in0[i * 10 + j + 144], 7);
                const f32x16 t10 = shuffle_f32x16(t0, t1, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t11 = shuffle_f32x16(t2, t3, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t12 = shuffle_f32x16(t4, t5, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t13 = shuffle_f32x16(t6, t7, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t14 = shuffle_f32x16(t8, t9, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t15 = shuffle_f32x16(t10, t11, 0, 5, 10, 15, 20, 25, 30, 3, 8, 13, 2, 7, 12, 1, 6, 11);
                const f32x16 t16 = shuffle_f32x16(t15, t12, 0, 1, 2, 3, 4, 5, 6, 19, 24, 29, 10, 11, 12, 13, 14, 15);
                const f32x16 t17 = shuffle_f32x16(t16, t13, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 23, 28, 13, 14, 15);
                const f32x16 t18 = shuffle_f32x16(t17, t14, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 22, 27);
                const f32x16 v1_0 = t18;
                const f32x16 t19 = load_f32x16(&in0[i * 10 + j + 160]);
                const f32x16 t20 = load_f32x16(&in0[i * 10 + j + 176]);
                const f32x16 t21 = load_f32x16(&in0[i * 10 + j + 192]);
                const f32x16 t22 = load_f32x16(&in0[i * 10 + j + 208]);
                const f32x16 t23 = load_f32x16(&in0[i * 10 + j + 224]);
                const f32x16 t24 = load_f32x16(&in0[i * 10 + j + 240]);
                const f32x16 t25 = load_f32x16(&in0[i * 10 + j + 256]);
                const f32x16 t26 = load_f32x16(&in0[i * 10 + j + 272]);
                const f32x16 t27 = load_f32x16(&in0[i * 10 + j + 288]);
                const f32x16 t28 = load_part_f32x16(&in0[i * 10 + j + 304], 7);
                const f32x16 t29 = shuffle_f32x16(t19, t20, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t30 = shuffle_f32x16(t21, t22, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t31 = shuffle_f32x16(t23, t24, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t32 = shuffle_f32x16(t25, t26, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t33 = shuffle_f32x16(t27, t28, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t34 = shuffle_f32x16(t29, t30, 0, 5, 10, 15, 20, 25, 30, 3, 8, 13, 2, 7, 12, 1, 6, 11);
                const f32x16 t35 = shuffle_f32x16(t34, t31, 0, 1, 2, 3, 4, 5, 6, 19, 24, 29, 10, 11, 12, 13, 14, 15);
                const f32x16 t36 = shuffle_f32x16(t35, t32, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 23, 28, 13, 14, 15);
                const f32x16 t37 = shuffle_f32x16(t36, t33, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 22, 27);
                const f32x16 v1_1 = t37;
                const f32x16 t38 = load_f32x16(&in0[i * 10 + j + 320]);
                const f32x16 t39 = load_f32x16(&in0[i * 10 + j + 336]);
                const f32x16 t40 = load_f32x16(&in0[i * 10 + j + 352]);
                const f32x16 t41 = load_f32x16(&in0[i * 10 + j + 368]);
                const f32x16 t42 = load_f32x16(&in0[i * 10 + j + 384]);
                const f32x16 t43 = load_f32x16(&in0[i * 10 + j + 400]);
                const f32x16 t44 = load_f32x16(&in0[i * 10 + j + 416]);
                const f32x16 t45 = load_f32x16(&in0[i * 10 + j + 432]);
                const f32x16 t46 = load_f32x16(&in0[i * 10 + j + 448]);
                const f32x16 t47 = load_part_f32x16(&in0[i * 10 + j + 464], 7);
                const f32x16 t48 = shuffle_f32x16(t38, t39, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t49 = shuffle_f32x16(t40, t41, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t50 = shuffle_f32x16(t42, t43, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t51 = shuffle_f32x16(t44, t45, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t52 = shuffle_f32x16(t46, t47, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t53 = shuffle_f32x16(t48, t49, 0, 5, 10, 15, 20, 25, 30, 3, 8, 13, 2, 7, 12, 1, 6, 11);
                const f32x16 t54 = shuffle_f32x16(t53, t50, 0, 1, 2, 3, 4, 5, 6, 19, 24, 29, 10, 11, 12, 13, 14, 15);
                const f32x16 t55 = shuffle_f32x16(t54, t51, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 23, 28, 13, 14, 15);
                const f32x16 t56 = shuffle_f32x16(t55, t52, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 22, 27);
                const f32x16 v1_2 = t56;
                const f32x16 t57 = load_f32x16(&in0[i * 10 + j + 480]);
                const f32x16 t58 = load_f32x16(&in0[i * 10 + j + 496]);
                const f32x16 t59 = load_f32x16(&in0[i * 10 + j + 512]);
                const f32x16 t60 = load_f32x16(&in0[i * 10 + j + 528]);
                const f32x16 t61 = load_f32x16(&in0[i * 10 + j + 544]);
                const f32x16 t62 = load_f32x16(&in0[i * 10 + j + 560]);
                const f32x16 t63 = load_f32x16(&in0[i * 10 + j + 576]);
                const f32x16 t64 = load_f32x16(&in0[i * 10 + j + 592]);
                const f32x16 t65 = load_f32x16(&in0[i * 10 + j + 608]);
                const f32x16 t66 = load_part_f32x16(&in0[i * 10 + j + 624], 7);
                const f32x16 t67 = shuffle_f32x16(t57, t58, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t68 = shuffle_f32x16(t59, t60, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t69 = shuffle_f32x16(t61, t62, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t70 = shuffle_f32x16(t63, t64, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t71 = shuffle_f32x16(t65, t66, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t72 = shuffle_f32x16(t67, t68, 0, 5, 10, 15, 20, 25, 30, 3, 8, 13, 2, 7, 12, 1, 6, 11);
                const f32x16 t73 = shuffle_f32x16(t72, t69, 0, 1, 2, 3, 4, 5, 6, 19, 24, 29, 10, 11, 12, 13, 14, 15);
                const f32x16 t74 = shuffle_f32x16(t73, t70, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 23, 28, 13, 14, 15);
                const f32x16 t75 = shuffle_f32x16(t74, t71, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 22, 27);
                const f32x16 v1_3 = t75;
                const f32x16 t76 = load_f32x16(&in0[i * 10 + j + 640]);
                const f32x16 t77 = load_f32x16(&in0[i * 10 + j + 656]);
                const f32x16 t78 = load_f32x16(&in0[i * 10 + j + 672]);
                const f32x16 t79 = load_f32x16(&in0[i * 10 + j + 688]);
                const f32x16 t80 = load_f32x16(&in0[i * 10 + j + 704]);
                const f32x16 t81 = load_f32x16(&in0[i * 10 + j + 720]);
                const f32x16 t82 = load_f32x16(&in0[i * 10 + j + 736]);
                const f32x16 t83 = load_f32x16(&in0[i * 10 + j + 752]);
                const f32x16 t84 = load_f32x16(&in0[i * 10 + j + 768]);
                const f32x16 t85 = load_part_f32x16(&in0[i * 10 + j + 784], 7);
                const f32x16 t86 = shuffle_f32x16(t76, t77, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t87 = shuffle_f32x16(t78, t79, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t88 = shuffle_f32x16(t80, t81, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t89 = shuffle_f32x16(t82, t83, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t90 = shuffle_f32x16(t84, t85, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t91 = shuffle_f32x16(t86, t87, 0, 5, 10, 15, 20, 25, 30, 3, 8, 13, 2, 7, 12, 1, 6, 11);
                const f32x16 t92 = shuffle_f32x16(t91, t88, 0, 1, 2, 3, 4, 5, 6, 19, 24, 29, 10, 11, 12, 13, 14, 15);
                const f32x16 t93 = shuffle_f32x16(t92, t89, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 23, 28, 13, 14, 15);
                const f32x16 t94 = shuffle_f32x16(t93, t90, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 22, 27);
                const f32x16 v1_4 = t94;
                const f32x16 t95 = load_f32x16(&in0[i * 10 + j + 800]);
                const f32x16 t96 = load_f32x16(&in0[i * 10 + j + 816]);
                const f32x16 t97 = load_f32x16(&in0[i * 10 + j + 832]);
                const f32x16 t98 = load_f32x16(&in0[i * 10 + j + 848]);
                const f32x16 t99 = load_f32x16(&in0[i * 10 + j + 864]);
                const f32x16 t100 = load_f32x16(&in0[i * 10 + j + 880]);
                const f32x16 t101 = load_f32x16(&in0[i * 10 + j + 896]);
                const f32x16 t102 = load_f32x16(&in0[i * 10 + j + 912]);
                const f32x16 t103 = load_f32x16(&in0[i * 10 + j + 928]);
                const f32x16 t104 = load_part_f32x16(&in0[i * 10 + j + 944], 7);
                const f32x16 t105 = shuffle_f32x16(t95, t96, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t106 = shuffle_f32x16(t97, t98, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t107 = shuffle_f32x16(t99, t100, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t108 = shuffle_f32x16(t101, t102, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t109 = shuffle_f32x16(t103, t104, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t110 = shuffle_f32x16(t105, t106, 0, 5, 10, 15, 20, 25, 30, 3, 8, 13, 2, 7, 12, 1, 6, 11);
                const f32x16 t111 = shuffle_f32x16(t110, t107, 0, 1, 2, 3, 4, 5, 6, 19, 24, 29, 10, 11, 12, 13, 14, 15);
                const f32x16 t112 = shuffle_f32x16(t111, t108, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 23, 28, 13, 14, 15);
                const f32x16 t113 = shuffle_f32x16(t112, t109, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 22, 27);
                const f32x16 v1_5 = t113;
                const f32x16 t114 = load_f32x16(&in0[i * 10 + j + 960]);
                const f32x16 t115 = load_f32x16(&in0[i * 10 + j + 976]);
                const f32x16 t116 = load_f32x16(&in0[i * 10 + j + 992]);
                const f32x16 t117 = load_f32x16(&in0[i * 10 + j + 1008]);
                const f32x16 t118 = load_f32x16(&in0[i * 10 + j + 1024]);
                const f32x16 t119 = load_f32x16(&in0[i * 10 + j + 1040]);
                const f32x16 t120 = load_f32x16(&in0[i * 10 + j + 1056]);
                const f32x16 t121 = load_f32x16(&in0[i * 10 + j + 1072]);
                const f32x16 t122 = load_f32x16(&in0[i * 10 + j + 1088]);
                const f32x16 t123 = load_part_f32x16(&in0[i * 10 + j + 1104], 7);
                const f32x16 t124 = shuffle_f32x16(t114, t115, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t125 = shuffle_f32x16(t116, t117, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t126 = shuffle_f32x16(t118, t119, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t127 = shuffle_f32x16(t120, t121, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t128 = shuffle_f32x16(t122, t123, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t129 = shuffle_f32x16(t124, t125, 0, 5, 10, 15, 20, 25, 30, 3, 8, 13, 2, 7, 12, 1, 6, 11);
                const f32x16 t130 = shuffle_f32x16(t129, t126, 0, 1, 2, 3, 4, 5, 6, 19, 24, 29, 10, 11, 12, 13, 14, 15);
                const f32x16 t131 = shuffle_f32x16(t130, t127, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 23, 28, 13, 14, 15);
                const f32x16 t132 = shuffle_f32x16(t131, t128, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 22, 27);
                const f32x16 v1_6 = t132;
                const f32x16 t133 = load_f32x16(&in0[i * 10 + j + 1120]);
                const f32x16 t134 = load_f32x16(&in0[i * 10 + j + 1136]);
                const f32x16 t135 = load_f32x16(&in0[i * 10 + j + 1152]);
                const f32x16 t136 = load_f32x16(&in0[i * 10 + j + 1168]);
                const f32x16 t137 = load_f32x16(&in0[i * 10 + j + 1184]);
                const f32x16 t138 = load_f32x16(&in0[i * 10 + j + 1200]);
                const f32x16 t139 = load_f32x16(&in0[i * 10 + j + 1216]);
                const f32x16 t140 = load_f32x16(&in0[i * 10 + j + 1232]);
                const f32x16 t141 = load_f32x16(&in0[i * 10 + j + 1248]);
                const f32x16 t142 = load_part_f32x16(&in0[i * 10 + j + 1264], 7);
                const f32x16 t143 = shuffle_f32x16(t133, t134, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t144 = shuffle_f32x16(t135, t136, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t145 = shuffle_f32x16(t137, t138, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t146 = shuffle_f32x16(t139, t140, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t147 = shuffle_f32x16(t141, t142, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t148 = shuffle_f32x16(t143, t144, 0, 5, 10, 15, 20, 25, 30, 3, 8, 13, 2, 7, 12, 1, 6, 11);
                const f32x16 t149 = shuffle_f32x16(t148, t145, 0, 1, 2, 3, 4, 5, 6, 19, 24, 29, 10, 11, 12, 13, 14, 15);
                const f32x16 t150 = shuffle_f32x16(t149, t146, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 23, 28, 13, 14, 15);
                const f32x16 t151 = shuffle_f32x16(t150, t147, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 22, 27);
                const f32x16 v1_7 = t151;
                v0_part0 = v1_0 + v0_part0;
                v0_part1 = v1_1 + v0_part1;
                v0_part2 = v1_2 + v0_part2;
                v0_part3 = v1_3 + v0_part3;
                v0_part4 = v1_4 + v0_part4;
                v0_part5 = v1_5 + v0_part5;
                v0_part6 = v1_6 + v0_part6;
                v0_part7 = v1_7 + v0_part7;
            }
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f32x16 v0_0 = v0_part0;
            const f32x16 v0_1 = v0_part1;
            const f32x16 v0_2 = v0_part2;
            const f32x16 v0_3 = v0_part3;
            const f32x16 v0_4 = v0_part4;
            const f32x16 v0_5 = v0_part5;
            const f32x16 v0_6 = v0_part6;
            const f32x16 v0_7 = v0_part7;
            store_f32x16(&out0[i], v0_0);
            store_f32x16(&out0[i + 16], v0_1);
            store_f32x16(&out0[i + 32], v0_2);
            store_f32x16(&out0[i + 48], v0_3);
            store_f32x16(&out0[i + 64], v0_4);
            store_f32x16(&out0[i + 80], v0_5);
            store_f32x16(&out0[i + 96], v0_6);
            store_f32x16(&out0[i + 112], v0_7);
        }
    }
}
