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

typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE f64x8 unpad_f64x8(f64x8 v) {
    union { f64x8 whole; f64x8 part; } u = {v};
    return u.part;
}

INLINE f64x8 load_part_f64x8(const f64 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    f64x8 v;
    __asm__("vmovdqu64 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const f64 (*)[8])p), "Yk"(first_bits_u64x8(n)));
    return unpad_f64x8(v);
#elif HAS_AVX512 && !SANITIZED
    f64x8 v;
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const f64 (*)[8])p), "x"(iota_i64x8() < (i64)n));
    return v;
#else
    f64x8 v = {0};
    for (int64_t i = 0; i < n && i < 8; i++) v[i] = p[i];
    return v;
#endif
}

#if defined(__clang__)
#define shuffle_f64x8(a, b, ...) __builtin_shufflevector((f64x8)(a), (f64x8)(b), __VA_ARGS__)
#else
#define shuffle_f64x8(a, b, ...) __builtin_shuffle((f64x8)(a), (f64x8)(b), (i64x8){__VA_ARGS__})
#endif

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE void store_part_f64x8(f64 *p, f64x8 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+m"(*(f64 (*)[8])p) : "v"(pad_f64x8(v)), "Yk"(first_bits_u64x8(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const f64 *from = (const f64 *)&v;
    _Pragma("GCC unroll 7") for (int count = 8; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    f64 *const out0 = (f64 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 512;
        const int64_t stop = index_minimum(i + 512, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            f64x8 v0_part0 = splat_f64x8(0.0), v0_part1 = splat_f64x8(0.0), v0_part2 = splat_f64x8(0.0), v0_part3 = splat_f64x8(0.0), v0_part4 = splat_f64x8(0.0), v0_part5 = splat_f64x8(0.0), v0_part6 = splat_f64x8(0.0), v0_part7 = splat_f64x8(0.0);
            for (int64_t j = 0; j < 16; j++) {
                const f64x8 t0 = load_f64x8(&in0[i * 16 + j]);
                const f64x8 t1 = load_f64x8(&in0[i * 16 + j + 8]);
                const f64x8 t2 = load_f64x8(&in0[i * 16 + j + 16]);
                const f64x8 t3 = load_f64x8(&in0[i * 16 + j + 24]);
                const f64x8 t4 = load_f64x8(&in0[i * 16 + j + 32]);
                const f64x8 t5 = load_f64x8(&in0[i * 16 + j + 40]);
                const f64x8 t6 = load_f64x8(&in0[i * 16 + j + 48]);
                const f64x8 t7 = load_f64x8(&in0[i * 16 + j + 56]);
                const f64x8 t8 = load_f64x8(&in0[i * 16 + j + 64]);
                const f64x8 t9 = load_f64x8(&in0[i * 16 + j + 72]);
                const f64x8 t10 = load_f64x8(&in0[i * 16 + j + 80]);
                const f64x8 t11 = load_f64x8(&in0[i * 16 + j + 88]);
                const f64x8 t12 = load_f64x8(&in0[i * 16 + j + 96]);
                const f64x8 t13 = load_f64x8(&in0[i * 16 + j + 104]);
                const f64x8 t14 = load_part_f64x8(&in0[i * 16 + j + 112], 1);
                const f64x8 t15 = load_part_f64x8(&in0[i * 16 + j + 120], 0);
                const f64x8 t16 = shuffle_f64x8(t0, t1, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t17 = shuffle_f64x8(t2, t3, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t18 = shuffle_f64x8(t4, t5, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t19 = shuffle_f64x8(t6, t7, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t20 = shuffle_f64x8(t8, t9, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t21 = shuffle_f64x8(t10, t11, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t22 = shuffle_f64x8(t12, t13, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t23 = shuffle_f64x8(t14, t15, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t24 = shuffle_f64x8(t16, t17, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t25 = shuffle_f64x8(t18, t19, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t26 = shuffle_f64x8(t20, t21, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t27 = shuffle_f64x8(t22, t23, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t28 = shuffle_f64x8(t24, t25, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t29 = shuffle_f64x8(t26, t27, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t30 = shuffle_f64x8(t28, t29, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 v1_0 = t30;
                const f64x8 t31 = load_f64x8(&in0[i * 16 + j + 128]);
                const f64x8 t32 = load_f64x8(&in0[i * 16 + j + 136]);
                const f64x8 t33 = load_f64x8(&in0[i * 16 + j + 144]);
                const f64x8 t34 = load_f64x8(&in0[i * 16 + j + 152]);
                const f64x8 t35 = load_f64x8(&in0[i * 16 + j + 160]);
                const f64x8 t36 = load_f64x8(&in0[i * 16 + j + 168]);
                const f64x8 t37 = load_f64x8(&in0[i * 16 + j + 176]);
                const f64x8 t38 = load_f64x8(&in0[i * 16 + j + 184]);
                const f64x8 t39 = load_f64x8(&in0[i * 16 + j + 192]);
                const f64x8 t40 = load_f64x8(&in0[i * 16 + j + 200]);
                const f64x8 t41 = load_f64x8(&in0[i * 16 + j + 208]);
                const f64x8 t42 = load_f64x8(&in0[i * 16 + j + 216]);
                const f64x8 t43 = load_f64x8(&in0[i * 16 + j + 224]);
                const f64x8 t44 = load_f64x8(&in0[i * 16 + j + 232]);
                const f64x8 t45 = load_part_f64x8(&in0[i * 16 + j + 240], 1);
                const f64x8 t46 = load_part_f64x8(&in0[i * 16 + j + 248], 0);
                const f64x8 t47 = shuffle_f64x8(t31, t32, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t48 = shuffle_f64x8(t33, t34, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t49 = shuffle_f64x8(t35, t36, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t50 = shuffle_f64x8(t37, t38, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t51 = shuffle_f64x8(t39, t40, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t52 = shuffle_f64x8(t41, t42, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t53 = shuffle_f64x8(t43, t44, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t54 = shuffle_f64x8(t45, t46, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t55 = shuffle_f64x8(t47, t48, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t56 = shuffle_f64x8(t49, t50, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t57 = shuffle_f64x8(t51, t52, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t58 = shuffle_f64x8(t53, t54, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t59 = shuffle_f64x8(t55, t56, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t60 = shuffle_f64x8(t57, t58, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t61 = shuffle_f64x8(t59, t60, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 v1_1 = t61;
                const f64x8 t62 = load_f64x8(&in0[i * 16 + j + 256]);
                const f64x8 t63 = load_f64x8(&in0[i * 16 + j + 264]);
                const f64x8 t64 = load_f64x8(&in0[i * 16 + j + 272]);
                const f64x8 t65 = load_f64x8(&in0[i * 16 + j + 280]);
                const f64x8 t66 = load_f64x8(&in0[i * 16 + j + 288]);
                const f64x8 t67 = load_f64x8(&in0[i * 16 + j + 296]);
                const f64x8 t68 = load_f64x8(&in0[i * 16 + j + 304]);
                const f64x8 t69 = load_f64x8(&in0[i * 16 + j + 312]);
                const f64x8 t70 = load_f64x8(&in0[i * 16 + j + 320]);
                const f64x8 t71 = load_f64x8(&in0[i * 16 + j + 328]);
                const f64x8 t72 = load_f64x8(&in0[i * 16 + j + 336]);
                const f64x8 t73 = load_f64x8(&in0[i * 16 + j + 344]);
                const f64x8 t74 = load_f64x8(&in0[i * 16 + j + 352]);
                const f64x8 t75 = load_f64x8(&in0[i * 16 + j + 360]);
                const f64x8 t76 = load_part_f64x8(&in0[i * 16 + j + 368], 1);
                const f64x8 t77 = load_part_f64x8(&in0[i * 16 + j + 376], 0);
                const f64x8 t78 = shuffle_f64x8(t62, t63, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t79 = shuffle_f64x8(t64, t65, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t80 = shuffle_f64x8(t66, t67, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t81 = shuffle_f64x8(t68, t69, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t82 = shuffle_f64x8(t70, t71, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t83 = shuffle_f64x8(t72, t73, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t84 = shuffle_f64x8(t74, t75, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t85 = shuffle_f64x8(t76, t77, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t86 = shuffle_f64x8(t78, t79, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t87 = shuffle_f64x8(t80, t81, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t88 = shuffle_f64x8(t82, t83, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t89 = shuffle_f64x8(t84, t85, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t90 = shuffle_f64x8(t86, t87, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t91 = shuffle_f64x8(t88, t89, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t92 = shuffle_f64x8(t90, t91, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 v1_2 = t92;
                const f64x8 t93 = load_f64x8(&in0[i * 16 + j + 384]);
                const f64x8 t94 = load_f64x8(&in0[i * 16 + j + 392]);
                const f64x8 t95 = load_f64x8(&in0[i * 16 + j + 400]);
                const f64x8 t96 = load_f64x8(&in0[i * 16 + j + 408]);
                const f64x8 t97 = load_f64x8(&in0[i * 16 + j + 416]);
                const f64x8 t98 = load_f64x8(&in0[i * 16 + j + 424]);
                const f64x8 t99 = load_f64x8(&in0[i * 16 + j + 432]);
                const f64x8 t100 = load_f64x8(&in0[i * 16 + j + 440]);
                const f64x8 t101 = load_f64x8(&in0[i * 16 + j + 448]);
                const f64x8 t102 = load_f64x8(&in0[i * 16 + j + 456]);
                const f64x8 t103 = load_f64x8(&in0[i * 16 + j + 464]);
                const f64x8 t104 = load_f64x8(&in0[i * 16 + j + 472]);
                const f64x8 t105 = load_f64x8(&in0[i * 16 + j + 480]);
                const f64x8 t106 = load_f64x8(&in0[i * 16 + j + 488]);
                const f64x8 t107 = load_part_f64x8(&in0[i * 16 + j + 496], 1);
                const f64x8 t108 = load_part_f64x8(&in0[i * 16 + j + 504], 0);
                const f64x8 t109 = shuffle_f64x8(t93, t94, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t110 = shuffle_f64x8(t95, t96, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t111 = shuffle_f64x8(t97, t98, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t112 = shuffle_f64x8(t99, t100, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t113 = shuffle_f64x8(t101, t102, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t114 = shuffle_f64x8(t103, t104, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t115 = shuffle_f64x8(t105, t106, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t116 = shuffle_f64x8(t107, t108, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t117 = shuffle_f64x8(t109, t110, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t118 = shuffle_f64x8(t111, t112, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t119 = shuffle_f64x8(t113, t114, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t120 = shuffle_f64x8(t115, t116, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t121 = shuffle_f64x8(t117, t118, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t122 = shuffle_f64x8(t119, t120, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t123 = shuffle_f64x8(t121, t122, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 v1_3 = t123;
                const f64x8 t124 = load_f64x8(&in0[i * 16 + j + 512]);
                const f64x8 t125 = load_f64x8(&in0[i * 16 + j + 520]);
                const f64x8 t126 = load_f64x8(&in0[i * 16 + j + 528]);
                const f64x8 t127 = load_f64x8(&in0[i * 16 + j + 536]);
                const f64x8 t128 = load_f64x8(&in0[i * 16 + j + 544]);
                const f64x8 t129 = load_f64x8(&in0[i * 16 + j + 552]);
                const f64x8 t130 = load_f64x8(&in0[i * 16 + j + 560]);
                const f64x8 t131 = load_f64x8(&in0[i * 16 + j + 568]);
                const f64x8 t132 = load_f64x8(&in0[i * 16 + j + 576]);
                const f64x8 t133 = load_f64x8(&in0[i * 16 + j + 584]);
                const f64x8 t134 = load_f64x8(&in0[i * 16 + j + 592]);
                const f64x8 t135 = load_f64x8(&in0[i * 16 + j + 600]);
                const f64x8 t136 = load_f64x8(&in0[i * 16 + j + 608]);
                const f64x8 t137 = load_f64x8(&in0[i * 16 + j + 616]);
                const f64x8 t138 = load_part_f64x8(&in0[i * 16 + j + 624], 1);
                const f64x8 t139 = load_part_f64x8(&in0[i * 16 + j + 632], 0);
                const f64x8 t140 = shuffle_f64x8(t124, t125, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t141 = shuffle_f64x8(t126, t127, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t142 = shuffle_f64x8(t128, t129, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t143 = shuffle_f64x8(t130, t131, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t144 = shuffle_f64x8(t132, t133, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t145 = shuffle_f64x8(t134, t135, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t146 = shuffle_f64x8(t136, t137, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t147 = shuffle_f64x8(t138, t139, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t148 = shuffle_f64x8(t140, t141, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t149 = shuffle_f64x8(t142, t143, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t150 = shuffle_f64x8(t144, t145, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t151 = shuffle_f64x8(t146, t147, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t152 = shuffle_f64x8(t148, t149, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t153 = shuffle_f64x8(t150, t151, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t154 = shuffle_f64x8(t152, t153, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 v1_4 = t154;
                const f64x8 t155 = load_f64x8(&in0[i * 16 + j + 640]);
                const f64x8 t156 = load_f64x8(&in0[i * 16 + j + 648]);
                const f64x8 t157 = load_f64x8(&in0[i * 16 + j + 656]);
                const f64x8 t158 = load_f64x8(&in0[i * 16 + j + 664]);
                const f64x8 t159 = load_f64x8(&in0[i * 16 + j + 672]);
                const f64x8 t160 = load_f64x8(&in0[i * 16 + j + 680]);
                const f64x8 t161 = load_f64x8(&in0[i * 16 + j + 688]);
                const f64x8 t162 = load_f64x8(&in0[i * 16 + j + 696]);
                const f64x8 t163 = load_f64x8(&in0[i * 16 + j + 704]);
                const f64x8 t164 = load_f64x8(&in0[i * 16 + j + 712]);
                const f64x8 t165 = load_f64x8(&in0[i * 16 + j + 720]);
                const f64x8 t166 = load_f64x8(&in0[i * 16 + j + 728]);
                const f64x8 t167 = load_f64x8(&in0[i * 16 + j + 736]);
                const f64x8 t168 = load_f64x8(&in0[i * 16 + j + 744]);
                const f64x8 t169 = load_part_f64x8(&in0[i * 16 + j + 752], 1);
                const f64x8 t170 = load_part_f64x8(&in0[i * 16 + j + 760], 0);
                const f64x8 t171 = shuffle_f64x8(t155, t156, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t172 = shuffle_f64x8(t157, t158, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t173 = shuffle_f64x8(t159, t160, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t174 = shuffle_f64x8(t161, t162, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t175 = shuffle_f64x8(t163, t164, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t176 = shuffle_f64x8(t165, t166, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t177 = shuffle_f64x8(t167, t168, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t178 = shuffle_f64x8(t169, t170, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t179 = shuffle_f64x8(t171, t172, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t180 = shuffle_f64x8(t173, t174, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t181 = shuffle_f64x8(t175, t176, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t182 = shuffle_f64x8(t177, t178, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t183 = shuffle_f64x8(t179, t180, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t184 = shuffle_f64x8(t181, t182, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t185 = shuffle_f64x8(t183, t184, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 v1_5 = t185;
                const f64x8 t186 = load_f64x8(&in0[i * 16 + j + 768]);
                const f64x8 t187 = load_f64x8(&in0[i * 16 + j + 776]);
                const f64x8 t188 = load_f64x8(&in0[i * 16 + j + 784]);
                const f64x8 t189 = load_f64x8(&in0[i * 16 + j + 792]);
                const f64x8 t190 = load_f64x8(&in0[i * 16 + j + 800]);
                const f64x8 t191 = load_f64x8(&in0[i * 16 + j + 808]);
                const f64x8 t192 = load_f64x8(&in0[i * 16 + j + 816]);
                const f64x8 t193 = load_f64x8(&in0[i * 16 + j + 824]);
                const f64x8 t194 = load_f64x8(&in0[i * 16 + j + 832]);
                const f64x8 t195 = load_f64x8(&in0[i * 16 + j + 840]);
                const f64x8 t196 = load_f64x8(&in0[i * 16 + j + 848]);
                const f64x8 t197 = load_f64x8(&in0[i * 16 + j + 856]);
                const f64x8 t198 = load_f64x8(&in0[i * 16 + j + 864]);
                const f64x8 t199 = load_f64x8(&in0[i * 16 + j + 872]);
                const f64x8 t200 = load_part_f64x8(&in0[i * 16 + j + 880], 1);
                const f64x8 t201 = load_part_f64x8(&in0[i * 16 + j + 888], 0);
                const f64x8 t202 = shuffle_f64x8(t186, t187, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t203 = shuffle_f64x8(t188, t189, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t204 = shuffle_f64x8(t190, t191, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t205 = shuffle_f64x8(t192, t193, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t206 = shuffle_f64x8(t194, t195, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t207 = shuffle_f64x8(t196, t197, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t208 = shuffle_f64x8(t198, t199, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t209 = shuffle_f64x8(t200, t201, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t210 = shuffle_f64x8(t202, t203, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t211 = shuffle_f64x8(t204, t205, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t212 = shuffle_f64x8(t206, t207, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t213 = shuffle_f64x8(t208, t209, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t214 = shuffle_f64x8(t210, t211, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t215 = shuffle_f64x8(t212, t213, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t216 = shuffle_f64x8(t214, t215, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 v1_6 = t216;
                const f64x8 t217 = load_f64x8(&in0[i * 16 + j + 896]);
                const f64x8 t218 = load_f64x8(&in0[i * 16 + j + 904]);
                const f64x8 t219 = load_f64x8(&in0[i * 16 + j + 912]);
                const f64x8 t220 = load_f64x8(&in0[i * 16 + j + 920]);
                const f64x8 t221 = load_f64x8(&in0[i * 16 + j + 928]);
                const f64x8 t222 = load_f64x8(&in0[i * 16 + j + 936]);
                const f64x8 t223 = load_f64x8(&in0[i * 16 + j + 944]);
                const f64x8 t224 = load_f64x8(&in0[i * 16 + j + 952]);
                const f64x8 t225 = load_f64x8(&in0[i * 16 + j + 960]);
                const f64x8 t226 = load_f64x8(&in0[i * 16 + j + 968]);
                const f64x8 t227 = load_f64x8(&in0[i * 16 + j + 976]);
                const f64x8 t228 = load_f64x8(&in0[i * 16 + j + 984]);
                const f64x8 t229 = load_f64x8(&in0[i * 16 + j + 992]);
                const f64x8 t230 = load_f64x8(&in0[i * 16 + j + 1000]);
                const f64x8 t231 = load_part_f64x8(&in0[i * 16 + j + 1008], 1);
                const f64x8 t232 = load_part_f64x8(&in0[i * 16 + j + 1016], 0);
                const f64x8 t233 = shuffle_f64x8(t217, t218, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t234 = shuffle_f64x8(t219, t220, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t235 = shuffle_f64x8(t221, t222, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t236 = shuffle_f64x8(t223, t224, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t237 = shuffle_f64x8(t225, t226, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t238 = shuffle_f64x8(t227, t228, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t239 = shuffle_f64x8(t229, t230, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t240 = shuffle_f64x8(t231, t232, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t241 = shuffle_f64x8(t233, t234, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t242 = shuffle_f64x8(t235, t236, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t243 = shuffle_f64x8(t237, t238, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t244 = shuffle_f64x8(t239, t240, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t245 = shuffle_f64x8(t241, t242, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t246 = shuffle_f64x8(t243, t244, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 t247 = shuffle_f64x8(t245, t246, 0, 2, 4, 6, 8, 10, 12, 14);
                const f64x8 v1_7 = t247;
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
            const f64x8 v0_0 = v0_part0;
            const f64x8 v0_1 = v0_part1;
            const f64x8 v0_2 = v0_part2;
            const f64x8 v0_3 = v0_part3;
            const f64x8 v0_4 = v0_part4;
            const f64x8 v0_5 = v0_part5;
            const f64x8 v0_6 = v0_part6;
            const f64x8 v0_7 = v0_part7;
            store_f64x8(&out0[i], v0_0);
            store_f64x8(&out0[i + 8], v0_1);
            store_f64x8(&out0[i + 16], v0_2);
            store_f64x8(&out0[i + 24], v0_3);
            store_f64x8(&out0[i + 32], v0_4);
            store_f64x8(&out0[i + 40], v0_5);
            store_f64x8(&out0[i + 48], v0_6);
            store_f64x8(&out0[i + 56], v0_7);
        }
        for (; i < stop; i += 8) {
            const int64_t live = index_minimum(stop - i, 8);
            f64x8 v0_part0 = splat_f64x8(0.0);
            for (int64_t j = 0; j < 16; j++) {
                f64x8 t248 = {0};
                for (int64_t lane = 0; lane < live; lane++) t248[lane] = in0[(i + lane) * 16 + j];
                const f64x8 v1 = t248;
                v0_part0 = v1 + v0_part0;
            }
            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
            const f64x8 v0 = v0_part0;
            store_part_f64x8(&out0[i], v0, live);
        }
    }
}
