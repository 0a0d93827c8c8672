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

INLINE void stream_f32x16(f32 *p, f32x16 v) {
#if HAS_AVX512
    __asm__("vmovntps %1, %0" : "=m"(*(f32x16 *)p) : "v"(v));
#else
    store_f32x16(p, v);
#endif
}

INLINE void stream_fence(void) {
#if HAS_AVX2
    __asm__ volatile("sfence" ::: "memory");
#endif
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 1024;
        const int64_t stop = index_minimum(i + 1024, parameters[0]);
        for (; i + 128 <= stop; i += 128) {
            f32x16 v0_part0 = splat_f32x16(0.0f), v0_part1 = splat_f32x16(0.0f), v0_part2 = splat_f32x16(0.0f), v0_part3 = splat_f32x16(0.0f), v0_part4 = splat_f32x16(0.0f), v0_part5 = splat_f32x16(0.0f), v0_part6 = splat_f32x16(0.0f), v0_part7 = splat_f32x16(0.0f);
            for (int64_t j = 0; j < 16; j++) {
                const f32x16 t0 = load_f32x16(&in0[i * 16 + j]);
                const f32x16 t1 = load_f32x16(&in0[i * 16 + j + 16]);
                const f32x16 t2 = load_f32x16(&in0[i * 16 + j + 32]);
                const f32x16 t3 = load_f32x16(&in0[i * 16 + j + 48]);
                const f32x16 t4 = load_f32x16(&in0[i * 16 + j + 64]);
                const f32x16 t5 = load_f32x16(&in0[i * 16 + j + 80]);
                const f32x16 t6 = load_f32x16(&in0[i * 16 + j + 96]);
                const f32x16 t7 = load_f32x16(&in0[i * 16 + j + 112]);
                const f32x16 t8 = load_f32x16(&in0[i * 16 + j + 128]);
                const f32x16 t9 = load_f32x16(&in0[i * 16 + j + 144]);
                const f32x16 t10 = load_f32x16(&in0[i * 16 + j + 160]);
                const f32x16 t11 = load_f32x16(&in0[i * 16 + j + 176]);
                const f32x16 t12 = load_f32x16(&in0[i * 16 + j + 192]);
                const f32x16 t13 = load_f32x16(&in0[i * 16 + j + 208]);
                const f32x16 t14 = load_f32x16(&in0[i * 16 + j + 224]);
                const f32x16 t15 = load_part_f32x16(&in0[i * 16 + j + 240], 1);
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
                const f32x16 v1_0 = t30;
                const f32x16 t31 = load_f32x16(&in0[i * 16 + j + 256]);
                const f32x16 t32 = load_f32x16(&in0[i * 16 + j + 272]);
                const f32x16 t33 = load_f32x16(&in0[i * 16 + j + 288]);
                const f32x16 t34 = load_f32x16(&in0[i * 16 + j + 304]);
                const f32x16 t35 = load_f32x16(&in0[i * 16 + j + 320]);
                const f32x16 t36 = load_f32x16(&in0[i * 16 + j + 336]);
                const f32x16 t37 = load_f32x16(&in0[i * 16 + j + 352]);
                const f32x16 t38 = load_f32x16(&in0[i * 16 + j + 368]);
                const f32x16 t39 = load_f32x16(&in0[i * 16 + j + 384]);
                const f32x16 t40 = load_f32x16(&in0[i * 16 + j + 400]);
                const f32x16 t41 = load_f32x16(&in0[i * 16 + j + 416]);
                const f32x16 t42 = load_f32x16(&in0[i * 16 + j + 432]);
                const f32x16 t43 = load_f32x16(&in0[i * 16 + j + 448]);
                const f32x16 t44 = load_f32x16(&in0[i * 16 + j + 464]);
                const f32x16 t45 = load_f32x16(&in0[i * 16 + j + 480]);
                const f32x16 t46 = load_part_f32x16(&in0[i * 16 + j + 496], 1);
                const f32x16 t47 = shuffle_f32x16(t31, t32, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t48 = shuffle_f32x16(t33, t34, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t49 = shuffle_f32x16(t35, t36, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t50 = shuffle_f32x16(t37, t38, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t51 = shuffle_f32x16(t39, t40, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t52 = shuffle_f32x16(t41, t42, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t53 = shuffle_f32x16(t43, t44, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t54 = shuffle_f32x16(t45, t46, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t55 = shuffle_f32x16(t47, t48, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t56 = shuffle_f32x16(t49, t50, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t57 = shuffle_f32x16(t51, t52, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t58 = shuffle_f32x16(t53, t54, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t59 = shuffle_f32x16(t55, t56, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t60 = shuffle_f32x16(t57, t58, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t61 = shuffle_f32x16(t59, t60, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 v1_1 = t61;
                const f32x16 t62 = load_f32x16(&in0[i * 16 + j + 512]);
                const f32x16 t63 = load_f32x16(&in0[i * 16 + j + 528]);
                const f32x16 t64 = load_f32x16(&in0[i * 16 + j + 544]);
                const f32x16 t65 = load_f32x16(&in0[i * 16 + j + 560]);
                const f32x16 t66 = load_f32x16(&in0[i * 16 + j + 576]);
                const f32x16 t67 = load_f32x16(&in0[i * 16 + j + 592]);
                const f32x16 t68 = load_f32x16(&in0[i * 16 + j + 608]);
                const f32x16 t69 = load_f32x16(&in0[i * 16 + j + 624]);
                const f32x16 t70 = load_f32x16(&in0[i * 16 + j + 640]);
                const f32x16 t71 = load_f32x16(&in0[i * 16 + j + 656]);
                const f32x16 t72 = load_f32x16(&in0[i * 16 + j + 672]);
                const f32x16 t73 = load_f32x16(&in0[i * 16 + j + 688]);
                const f32x16 t74 = load_f32x16(&in0[i * 16 + j + 704]);
                const f32x16 t75 = load_f32x16(&in0[i * 16 + j + 720]);
                const f32x16 t76 = load_f32x16(&in0[i * 16 + j + 736]);
                const f32x16 t77 = load_part_f32x16(&in0[i * 16 + j + 752], 1);
                const f32x16 t78 = shuffle_f32x16(t62, t63, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t79 = shuffle_f32x16(t64, t65, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t80 = shuffle_f32x16(t66, t67, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t81 = shuffle_f32x16(t68, t69, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t82 = shuffle_f32x16(t70, t71, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t83 = shuffle_f32x16(t72, t73, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t84 = shuffle_f32x16(t74, t75, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t85 = shuffle_f32x16(t76, t77, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t86 = shuffle_f32x16(t78, t79, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t87 = shuffle_f32x16(t80, t81, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t88 = shuffle_f32x16(t82, t83, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t89 = shuffle_f32x16(t84, t85, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t90 = shuffle_f32x16(t86, t87, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t91 = shuffle_f32x16(t88, t89, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t92 = shuffle_f32x16(t90, t91, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 v1_2 = t92;
                const f32x16 t93 = load_f32x16(&in0[i * 16 + j + 768]);
                const f32x16 t94 = load_f32x16(&in0[i * 16 + j + 784]);
                const f32x16 t95 = load_f32x16(&in0[i * 16 + j + 800]);
                const f32x16 t96 = load_f32x16(&in0[i * 16 + j + 816]);
                const f32x16 t97 = load_f32x16(&in0[i * 16 + j + 832]);
                const f32x16 t98 = load_f32x16(&in0[i * 16 + j + 848]);
                const f32x16 t99 = load_f32x16(&in0[i * 16 + j + 864]);
                const f32x16 t100 = load_f32x16(&in0[i * 16 + j + 880]);
                const f32x16 t101 = load_f32x16(&in0[i * 16 + j + 896]);
                const f32x16 t102 = load_f32x16(&in0[i * 16 + j + 912]);
                const f32x16 t103 = load_f32x16(&in0[i * 16 + j + 928]);
                const f32x16 t104 = load_f32x16(&in0[i * 16 + j + 944]);
                const f32x16 t105 = load_f32x16(&in0[i * 16 + j + 960]);
                const f32x16 t106 = load_f32x16(&in0[i * 16 + j + 976]);
                const f32x16 t107 = load_f32x16(&in0[i * 16 + j + 992]);
                const f32x16 t108 = load_part_f32x16(&in0[i * 16 + j + 1008], 1);
                const f32x16 t109 = shuffle_f32x16(t93, t94, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t110 = shuffle_f32x16(t95, t96, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t111 = shuffle_f32x16(t97, t98, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t112 = shuffle_f32x16(t99, t100, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t113 = shuffle_f32x16(t101, t102, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t114 = shuffle_f32x16(t103, t104, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t115 = shuffle_f32x16(t105, t106, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t116 = shuffle_f32x16(t107, t108, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t117 = shuffle_f32x16(t109, t110, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t118 = shuffle_f32x16(t111, t112, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t119 = shuffle_f32x16(t113, t114, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t120 = shuffle_f32x16(t115, t116, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t121 = shuffle_f32x16(t117, t118, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t122 = shuffle_f32x16(t119, t120, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t123 = shuffle_f32x16(t121, t122, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 v1_3 = t123;
                const f32x16 t124 = load_f32x16(&in0[i * 16 + j + 1024]);
                const f32x16 t125 = load_f32x16(&in0[i * 16 + j + 1040]);
                const f32x16 t126 = load_f32x16(&in0[i * 16 + j + 1056]);
                const f32x16 t127 = load_f32x16(&in0[i * 16 + j + 1072]);
                const f32x16 t128 = load_f32x16(&in0[i * 16 + j + 1088]);
                const f32x16 t129 = load_f32x16(&in0[i * 16 + j + 1104]);
                const f32x16 t130 = load_f32x16(&in0[i * 16 + j + 1120]);
                const f32x16 t131 = load_f32x16(&in0[i * 16 + j + 1136]);
                const f32x16 t132 = load_f32x16(&in0[i * 16 + j + 1152]);
                const f32x16 t133 = load_f32x16(&in0[i * 16 + j + 1168]);
                const f32x16 t134 = load_f32x16(&in0[i * 16 + j + 1184]);
                const f32x16 t135 = load_f32x16(&in0[i * 16 + j + 1200]);
                const f32x16 t136 = load_f32x16(&in0[i * 16 + j + 1216]);
                const f32x16 t137 = load_f32x16(&in0[i * 16 + j + 1232]);
                const f32x16 t138 = load_f32x16(&in0[i * 16 + j + 1248]);
                const f32x16 t139 = load_part_f32x16(&in0[i * 16 + j + 1264], 1);
                const f32x16 t140 = shuffle_f32x16(t124, t125, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t141 = shuffle_f32x16(t126, t127, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t142 = shuffle_f32x16(t128, t129, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t143 = shuffle_f32x16(t130, t131, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t144 = shuffle_f32x16(t132, t133, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t145 = shuffle_f32x16(t134, t135, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t146 = shuffle_f32x16(t136, t137, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t147 = shuffle_f32x16(t138, t139, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t148 = shuffle_f32x16(t140, t141, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t149 = shuffle_f32x16(t142, t143, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t150 = shuffle_f32x16(t144, t145, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t151 = shuffle_f32x16(t146, t147, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t152 = shuffle_f32x16(t148, t149, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t153 = shuffle_f32x16(t150, t151, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t154 = shuffle_f32x16(t152, t153, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 v1_4 = t154;
                const f32x16 t155 = load_f32x16(&in0[i * 16 + j + 1280]);
                const f32x16 t156 = load_f32x16(&in0[i * 16 + j + 1296]);
                const f32x16 t157 = load_f32x16(&in0[i * 16 + j + 1312]);
                const f32x16 t158 = load_f32x16(&in0[i * 16 + j + 1328]);
                const f32x16 t159 = load_f32x16(&in0[i * 16 + j + 1344]);
                const f32x16 t160 = load_f32x16(&in0[i * 16 + j + 1360]);
                const f32x16 t161 = load_f32x16(&in0[i * 16 + j + 1376]);
                const f32x16 t162 = load_f32x16(&in0[i * 16 + j + 1392]);
                const f32x16 t163 = load_f32x16(&in0[i * 16 + j + 1408]);
                const f32x16 t164 = load_f32x16(&in0[i * 16 + j + 1424]);
                const f32x16 t165 = load_f32x16(&in0[i * 16 + j + 1440]);
                const f32x16 t166 = load_f32x16(&in0[i * 16 + j + 1456]);
                const f32x16 t167 = load_f32x16(&in0[i * 16 + j + 1472]);
                const f32x16 t168 = load_f32x16(&in0[i * 16 + j + 1488]);
                const f32x16 t169 = load_f32x16(&in0[i * 16 + j + 1504]);
                const f32x16 t170 = load_part_f32x16(&in0[i * 16 + j + 1520], 1);
                const f32x16 t171 = shuffle_f32x16(t155, t156, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t172 = shuffle_f32x16(t157, t158, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t173 = shuffle_f32x16(t159, t160, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t174 = shuffle_f32x16(t161, t162, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t175 = shuffle_f32x16(t163, t164, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t176 = shuffle_f32x16(t165, t166, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t177 = shuffle_f32x16(t167, t168, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t178 = shuffle_f32x16(t169, t170, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t179 = shuffle_f32x16(t171, t172, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t180 = shuffle_f32x16(t173, t174, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t181 = shuffle_f32x16(t175, t176, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t182 = shuffle_f32x16(t177, t178, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t183 = shuffle_f32x16(t179, t180, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t184 = shuffle_f32x16(t181, t182, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t185 = shuffle_f32x16(t183, t184, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 v1_5 = t185;
                const f32x16 t186 = load_f32x16(&in0[i * 16 + j + 1536]);
                const f32x16 t187 = load_f32x16(&in0[i * 16 + j + 1552]);
                const f32x16 t188 = load_f32x16(&in0[i * 16 + j + 1568]);
                const f32x16 t189 = load_f32x16(&in0[i * 16 + j + 1584]);
                const f32x16 t190 = load_f32x16(&in0[i * 16 + j + 1600]);
                const f32x16 t191 = load_f32x16(&in0[i * 16 + j + 1616]);
                const f32x16 t192 = load_f32x16(&in0[i * 16 + j + 1632]);
                const f32x16 t193 = load_f32x16(&in0[i * 16 + j + 1648]);
                const f32x16 t194 = load_f32x16(&in0[i * 16 + j + 1664]);
                const f32x16 t195 = load_f32x16(&in0[i * 16 + j + 1680]);
                const f32x16 t196 = load_f32x16(&in0[i * 16 + j + 1696]);
                const f32x16 t197 = load_f32x16(&in0[i * 16 + j + 1712]);
                const f32x16 t198 = load_f32x16(&in0[i * 16 + j + 1728]);
                const f32x16 t199 = load_f32x16(&in0[i * 16 + j + 1744]);
                const f32x16 t200 = load_f32x16(&in0[i * 16 + j + 1760]);
                const f32x16 t201 = load_part_f32x16(&in0[i * 16 + j + 1776], 1);
                const f32x16 t202 = shuffle_f32x16(t186, t187, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t203 = shuffle_f32x16(t188, t189, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t204 = shuffle_f32x16(t190, t191, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t205 = shuffle_f32x16(t192, t193, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t206 = shuffle_f32x16(t194, t195, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t207 = shuffle_f32x16(t196, t197, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t208 = shuffle_f32x16(t198, t199, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t209 = shuffle_f32x16(t200, t201, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t210 = shuffle_f32x16(t202, t203, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t211 = shuffle_f32x16(t204, t205, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t212 = shuffle_f32x16(t206, t207, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t213 = shuffle_f32x16(t208, t209, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t214 = shuffle_f32x16(t210, t211, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t215 = shuffle_f32x16(t212, t213, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t216 = shuffle_f32x16(t214, t215, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 v1_6 = t216;
                const f32x16 t217 = load_f32x16(&in0[i * 16 + j + 1792]);
                const f32x16 t218 = load_f32x16(&in0[i * 16 + j + 1808]);
                const f32x16 t219 = load_f32x16(&in0[i * 16 + j + 1824]);
                const f32x16 t220 = load_f32x16(&in0[i * 16 + j + 1840]);
                const f32x16 t221 = load_f32x16(&in0[i * 16 + j + 1856]);
                const f32x16 t222 = load_f32x16(&in0[i * 16 + j + 1872]);
                const f32x16 t223 = load_f32x16(&in0[i * 16 + j + 1888]);
                const f32x16 t224 = load_f32x16(&in0[i * 16 + j + 1904]);
                const f32x16 t225 = load_f32x16(&in0[i * 16 + j + 1920]);
                const f32x16 t226 = load_f32x16(&in0[i * 16 + j + 1936]);
                const f32x16 t227 = load_f32x16(&in0[i * 16 + j + 1952]);
                const f32x16 t228 = load_f32x16(&in0[i * 16 + j + 1968]);
                const f32x16 t229 = load_f32x16(&in0[i * 16 + j + 1984]);
                const f32x16 t230 = load_f32x16(&in0[i * 16 + j + 2000]);
                const f32x16 t231 = load_f32x16(&in0[i * 16 + j + 2016]);
                const f32x16 t232 = load_part_f32x16(&in0[i * 16 + j + 2032], 1);
                const f32x16 t233 = shuffle_f32x16(t217, t218, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t234 = shuffle_f32x16(t219, t220, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t235 = shuffle_f32x16(t221, t222, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t236 = shuffle_f32x16(t223, t224, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t237 = shuffle_f32x16(t225, t226, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t238 = shuffle_f32x16(t227, t228, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t239 = shuffle_f32x16(t229, t230, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t240 = shuffle_f32x16(t231, t232, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t241 = shuffle_f32x16(t233, t234, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t242 = shuffle_f32x16(t235, t236, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t243 = shuffle_f32x16(t237, t238, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t244 = shuffle_f32x16(t239, t240, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t245 = shuffle_f32x16(t241, t242, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t246 = shuffle_f32x16(t243, t244, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 t247 = shuffle_f32x16(t245, t246, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
                const f32x16 v1_7 = t247;
                v0_part0 = v1_0 + v0_part0;
                v0_part1 = v1_1 + v0_part1;
                v0_part2 = v1_2 + v0_part2;
                v0_part3 = v1_3 + v0_part3;
                v0_part4 = v1_4 + v0_part4;
                v0_part5 = v1_5 + v0_part5;
                v0_part6 = v1_6 + v0_part6;
                v0_part7 = v1_7 + v0_part7;
            }
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v0_0 = v0_part0;
            const f32x16 v0_1 = v0_part1;
            const f32x16 v0_2 = v0_part2;
            const f32x16 v0_3 = v0_part3;
            const f32x16 v0_4 = v0_part4;
            const f32x16 v0_5 = v0_part5;
            const f32x16 v0_6 = v0_part6;
            const f32x16 v0_7 = v0_part7;
            stream_f32x16(&out0[i], v0_0);
            stream_f32x16(&out0[i + 16], v0_1);
            stream_f32x16(&out0[i + 32], v0_2);
            stream_f32x16(&out0[i + 48], v0_3);
            stream_f32x16(&out0[i + 64], v0_4);
            stream_f32x16(&out0[i + 80], v0_5);
            stream_f32x16(&out0[i + 96], v0_6);
            stream_f32x16(&out0[i + 112], v0_7);
        }
    }
    stream_fence();
}
