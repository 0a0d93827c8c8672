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

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 2048;
        const int64_t stop = index_minimum(i + 2048, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            __builtin_prefetch(in0 + i * 10 + 1033);
            __builtin_prefetch(in0 + i * 10 + 1049);
            __builtin_prefetch(in0 + i * 10 + 1065);
            __builtin_prefetch(in0 + i * 10 + 1081);
            __builtin_prefetch(in0 + i * 10 + 1097);
            __builtin_prefetch(in0 + i * 10 + 1113);
            __builtin_prefetch(in0 + i * 10 + 1129);
            __builtin_prefetch(in0 + i * 10 + 1145);
            __builtin_prefetch(in0 + i * 10 + 1161);
            __builtin_prefetch(in0 + i * 10 + 1177);
            __builtin_prefetch(in0 + i * 10 + 1193);
            __builtin_prefetch(in0 + i * 10 + 1209);
            __builtin_prefetch(in0 + i * 10 + 1225);
            __builtin_prefetch(in0 + i * 10 + 1241);
            __builtin_prefetch(in0 + i * 10 + 1257);
            __builtin_prefetch(in0 + i * 10 + 1273);
            __builtin_prefetch(in0 + i * 10 + 1289);
            __builtin_prefetch(in0 + i * 10 + 1305);
            __builtin_prefetch(in0 + i * 10 + 1321);
            __builtin_prefetch(in0 + i * 10 + 1337);
            __builtin_prefetch(in0 + i * 10 + 1353);
            __builtin_prefetch(in0 + i * 10 + 1369);
            __builtin_prefetch(in0 + i * 10 + 1385);
            __builtin_prefetch(in0 + i * 10 + 1401);
            __builtin_prefetch(in0 + i * 10 + 1417);
            __builtin_prefetch(in0 + i * 10 + 1433);
            __builtin_prefetch(in0 + i * 10 + 1449);
            __builtin_prefetch(in0 + i * 10 + 1465);
            __builtin_prefetch(in0 + i * 10 + 1481);
            __builtin_prefetch(in0 + i * 10 + 1497);
            __builtin_prefetch(in0 + i * 10 + 1513);
            __builtin_prefetch(in0 + i * 10 + 1529);
            __builtin_prefetch(in0 + i * 10 + 1545);
            __builtin_prefetch(in0 + i * 10 + 1561);
            __builtin_prefetch(in0 + i * 10 + 1577);
            __builtin_prefetch(in0 + i * 10 + 1593);
            __builtin_prefetch(in0 + i * 10 + 1609);
            __builtin_prefetch(in0 + i * 10 + 1625);
            __builtin_prefetch(in0 + i * 10 + 1641);
            __builtin_prefetch(in0 + i * 10 + 1657);
            __builtin_prefetch(out0 + i + 1024);
            __builtin_prefetch(out0 + i + 1040);
            __builtin_prefetch(out0 + i + 1056);
            __builtin_prefetch(out0 + i + 1072);
            const f32x16 t0 = load_f32x16(&in0[i * 10]);
            const f32x16 t1 = load_f32x16(&in0[i * 10 + 16]);
            const f32x16 t2 = load_f32x16(&in0[i * 10 + 32]);
            const f32x16 t3 = load_f32x16(&in0[i * 10 + 48]);
            const f32x16 t4 = load_f32x16(&in0[i * 10 + 64]);
            const f32x16 t5 = load_f32x16(&in0[i * 10 + 80]);
            const f32x16 t6 = load_f32x16(&in0[i * 10 + 96]);
            const f32x16 t7 = load_f32x16(&in0[i * 10 + 112]);
            const f32x16 t8 = load_f32x16(&in0[i * 10 + 128]);
            const f32x16 t9 = load_f32x16(&in0[i * 10 + 144]);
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
            const f32x16 v0_0 = t19;
            const f32x16 t20 = load_f32x16(&in0[i * 10 + 160]);
            const f32x16 t21 = load_f32x16(&in0[i * 10 + 176]);
            const f32x16 t22 = load_f32x16(&in0[i * 10 + 192]);
            const f32x16 t23 = load_f32x16(&in0[i * 10 + 208]);
            const f32x16 t24 = load_f32x16(&in0[i * 10 + 224]);
            const f32x16 t25 = load_f32x16(&in0[i * 10 + 240]);
            const f32x16 t26 = load_f32x16(&in0[i * 10 + 256]);
            const f32x16 t27 = load_f32x16(&in0[i * 10 + 272]);
            const f32x16 t28 = load_f32x16(&in0[i * 10 + 288]);
            const f32x16 t29 = load_f32x16(&in0[i * 10 + 304]);
            const f32x16 t30 = shuffle_f32x16(t20, t21, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t31 = shuffle_f32x16(t22, t23, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t32 = shuffle_f32x16(t24, t25, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t33 = shuffle_f32x16(t26, t27, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t34 = shuffle_f32x16(t28, t29, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t35 = shuffle_f32x16(t30, t31, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t36 = shuffle_f32x16(t35, t32, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t37 = shuffle_f32x16(t36, t33, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t38 = shuffle_f32x16(t37, t34, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t39 = shuffle_f32x16(t38, t38, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27);
            const f32x16 v0_1 = t39;
            const f32x16 t40 = load_f32x16(&in0[i * 10 + 320]);
            const f32x16 t41 = load_f32x16(&in0[i * 10 + 336]);
            const f32x16 t42 = load_f32x16(&in0[i * 10 + 352]);
            const f32x16 t43 = load_f32x16(&in0[i * 10 + 368]);
            const f32x16 t44 = load_f32x16(&in0[i * 10 + 384]);
            const f32x16 t45 = load_f32x16(&in0[i * 10 + 400]);
            const f32x16 t46 = load_f32x16(&in0[i * 10 + 416]);
            const f32x16 t47 = load_f32x16(&in0[i * 10 + 432]);
            const f32x16 t48 = load_f32x16(&in0[i * 10 + 448]);
            const f32x16 t49 = load_f32x16(&in0[i * 10 + 464]);
            const f32x16 t50 = shuffle_f32x16(t40, t41, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t51 = shuffle_f32x16(t42, t43, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t52 = shuffle_f32x16(t44, t45, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t53 = shuffle_f32x16(t46, t47, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t54 = shuffle_f32x16(t48, t49, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t55 = shuffle_f32x16(t50, t51, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t56 = shuffle_f32x16(t55, t52, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t57 = shuffle_f32x16(t56, t53, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t58 = shuffle_f32x16(t57, t54, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t59 = shuffle_f32x16(t58, t58, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27);
            const f32x16 v0_2 = t59;
            const f32x16 t60 = load_f32x16(&in0[i * 10 + 480]);
            const f32x16 t61 = load_f32x16(&in0[i * 10 + 496]);
            const f32x16 t62 = load_f32x16(&in0[i * 10 + 512]);
            const f32x16 t63 = load_f32x16(&in0[i * 10 + 528]);
            const f32x16 t64 = load_f32x16(&in0[i * 10 + 544]);
            const f32x16 t65 = load_f32x16(&in0[i * 10 + 560]);
            const f32x16 t66 = load_f32x16(&in0[i * 10 + 576]);
            const f32x16 t67 = load_f32x16(&in0[i * 10 + 592]);
            const f32x16 t68 = load_f32x16(&in0[i * 10 + 608]);
            const f32x16 t69 = load_f32x16(&in0[i * 10 + 624]);
            const f32x16 t70 = shuffle_f32x16(t60, t61, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t71 = shuffle_f32x16(t62, t63, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t72 = shuffle_f32x16(t64, t65, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t73 = shuffle_f32x16(t66, t67, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t74 = shuffle_f32x16(t68, t69, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t75 = shuffle_f32x16(t70, t71, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t76 = shuffle_f32x16(t75, t72, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t77 = shuffle_f32x16(t76, t73, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t78 = shuffle_f32x16(t77, t74, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t79 = shuffle_f32x16(t78, t78, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27);
            const f32x16 v0_3 = t79;
            const f32x16 t80 = shuffle_f32x16(t0, t1, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t81 = shuffle_f32x16(t2, t3, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t82 = shuffle_f32x16(t4, t5, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t83 = shuffle_f32x16(t6, t7, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t84 = shuffle_f32x16(t8, t9, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t85 = shuffle_f32x16(t80, t81, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t86 = shuffle_f32x16(t85, t82, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t87 = shuffle_f32x16(t86, t83, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t88 = shuffle_f32x16(t87, t84, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t89 = shuffle_f32x16(t88, t88, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27);
            const f32x16 v1_0 = t89;
            const f32x16 t90 = shuffle_f32x16(t20, t21, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t91 = shuffle_f32x16(t22, t23, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t92 = shuffle_f32x16(t24, t25, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t93 = shuffle_f32x16(t26, t27, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t94 = shuffle_f32x16(t28, t29, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t95 = shuffle_f32x16(t90, t91, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t96 = shuffle_f32x16(t95, t92, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t97 = shuffle_f32x16(t96, t93, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t98 = shuffle_f32x16(t97, t94, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t99 = shuffle_f32x16(t98, t98, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27);
            const f32x16 v1_1 = t99;
            const f32x16 t100 = shuffle_f32x16(t40, t41, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t101 = shuffle_f32x16(t42, t43, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t102 = shuffle_f32x16(t44, t45, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t103 = shuffle_f32x16(t46, t47, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t104 = shuffle_f32x16(t48, t49, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t105 = shuffle_f32x16(t100, t101, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t106 = shuffle_f32x16(t105, t102, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t107 = shuffle_f32x16(t106, t103, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t108 = shuffle_f32x16(t107, t104, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t109 = shuffle_f32x16(t108, t108, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27);
            const f32x16 v1_2 = t109;
            const f32x16 t110 = shuffle_f32x16(t60, t61, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t111 = shuffle_f32x16(t62, t63, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t112 = shuffle_f32x16(t64, t65, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t113 = shuffle_f32x16(t66, t67, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t114 = shuffle_f32x16(t68, t69, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t115 = shuffle_f32x16(t110, t111, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t116 = shuffle_f32x16(t115, t112, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t117 = shuffle_f32x16(t116, t113, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t118 = shuffle_f32x16(t117, t114, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t119 = shuffle_f32x16(t118, t118, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27);
            const f32x16 v1_3 = t119;
            const f32x16 t120 = shuffle_f32x16(t10, t11, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t121 = shuffle_f32x16(t120, t12, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t122 = shuffle_f32x16(t121, t13, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t123 = shuffle_f32x16(t122, t14, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t124 = shuffle_f32x16(t123, t123, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28);
            const f32x16 v2_0 = t124;
            const f32x16 t125 = shuffle_f32x16(t30, t31, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t126 = shuffle_f32x16(t125, t32, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t127 = shuffle_f32x16(t126, t33, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t128 = shuffle_f32x16(t127, t34, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t129 = shuffle_f32x16(t128, t128, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28);
            const f32x16 v2_1 = t129;
            const f32x16 t130 = shuffle_f32x16(t50, t51, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t131 = shuffle_f32x16(t130, t52, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t132 = shuffle_f32x16(t131, t53, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t133 = shuffle_f32x16(t132, t54, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t134 = shuffle_f32x16(t133, t133, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28);
            const f32x16 v2_2 = t134;
            const f32x16 t135 = shuffle_f32x16(t70, t71, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t136 = shuffle_f32x16(t135, t72, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t137 = shuffle_f32x16(t136, t73, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t138 = shuffle_f32x16(t137, t74, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t139 = shuffle_f32x16(t138, t138, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28);
            const f32x16 v2_3 = t139;
            const f32x16 t140 = shuffle_f32x16(t80, t81, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t141 = shuffle_f32x16(t140, t82, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t142 = shuffle_f32x16(t141, t83, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t143 = shuffle_f32x16(t142, t84, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t144 = shuffle_f32x16(t143, t143, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28);
            const f32x16 v3_0 = t144;
            const f32x16 t145 = shuffle_f32x16(t90, t91, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t146 = shuffle_f32x16(t145, t92, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t147 = shuffle_f32x16(t146, t93, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t148 = shuffle_f32x16(t147, t94, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t149 = shuffle_f32x16(t148, t148, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28);
            const f32x16 v3_1 = t149;
            const f32x16 t150 = shuffle_f32x16(t100, t101, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t151 = shuffle_f32x16(t150, t102, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t152 = shuffle_f32x16(t151, t103, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t153 = shuffle_f32x16(t152, t104, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t154 = shuffle_f32x16(t153, t153, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28);
            const f32x16 v3_2 = t154;
            const f32x16 t155 = shuffle_f32x16(t110, t111, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t156 = shuffle_f32x16(t155, t112, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t157 = shuffle_f32x16(t156, t113, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t158 = shuffle_f32x16(t157, t114, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t159 = shuffle_f32x16(t158, t158, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29, 18, 23, 28);
            const f32x16 v3_3 = t159;
            const f32x16 t160 = shuffle_f32x16(t10, t11, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t161 = shuffle_f32x16(t160, t12, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t162 = shuffle_f32x16(t161, t13, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t163 = shuffle_f32x16(t162, t14, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t164 = shuffle_f32x16(t163, t163, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29);
            const f32x16 v4_0 = t164;
            const f32x16 t165 = shuffle_f32x16(t30, t31, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t166 = shuffle_f32x16(t165, t32, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t167 = shuffle_f32x16(t166, t33, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t168 = shuffle_f32x16(t167, t34, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t169 = shuffle_f32x16(t168, t168, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29);
            const f32x16 v4_1 = t169;
            const f32x16 t170 = shuffle_f32x16(t50, t51, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t171 = shuffle_f32x16(t170, t52, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t172 = shuffle_f32x16(t171, t53, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t173 = shuffle_f32x16(t172, t54, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t174 = shuffle_f32x16(t173, t173, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29);
            const f32x16 v4_2 = t174;
            const f32x16 t175 = shuffle_f32x16(t70, t71, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t176 = shuffle_f32x16(t175, t72, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t177 = shuffle_f32x16(t176, t73, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t178 = shuffle_f32x16(t177, t74, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t179 = shuffle_f32x16(t178, t178, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29);
            const f32x16 v4_3 = t179;
            const f32x16 t180 = shuffle_f32x16(t80, t81, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t181 = shuffle_f32x16(t180, t82, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t182 = shuffle_f32x16(t181, t83, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t183 = shuffle_f32x16(t182, t84, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t184 = shuffle_f32x16(t183, t183, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29);
            const f32x16 v5_0 = t184;
            const f32x16 t185 = shuffle_f32x16(t90, t91, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t186 = shuffle_f32x16(t185, t92, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t187 = shuffle_f32x16(t186, t93, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t188 = shuffle_f32x16(t187, t94, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t189 = shuffle_f32x16(t188, t188, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29);
            const f32x16 v5_1 = t189;
            const f32x16 t190 = shuffle_f32x16(t100, t101, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t191 = shuffle_f32x16(t190, t102, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t192 = shuffle_f32x16(t191, t103, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t193 = shuffle_f32x16(t192, t104, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t194 = shuffle_f32x16(t193, t193, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29);
            const f32x16 v5_2 = t194;
            const f32x16 t195 = shuffle_f32x16(t110, t111, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t196 = shuffle_f32x16(t195, t112, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t197 = shuffle_f32x16(t196, t113, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t198 = shuffle_f32x16(t197, t114, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t199 = shuffle_f32x16(t198, t198, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30, 19, 24, 29);
            const f32x16 v5_3 = t199;
            const f32x16 t200 = shuffle_f32x16(t10, t11, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t201 = shuffle_f32x16(t200, t12, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t202 = shuffle_f32x16(t201, t13, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t203 = shuffle_f32x16(t202, t14, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t204 = shuffle_f32x16(t203, t203, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30);
            const f32x16 v6_0 = t204;
            const f32x16 t205 = shuffle_f32x16(t30, t31, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t206 = shuffle_f32x16(t205, t32, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t207 = shuffle_f32x16(t206, t33, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t208 = shuffle_f32x16(t207, t34, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t209 = shuffle_f32x16(t208, t208, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30);
            const f32x16 v6_1 = t209;
            const f32x16 t210 = shuffle_f32x16(t50, t51, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t211 = shuffle_f32x16(t210, t52, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t212 = shuffle_f32x16(t211, t53, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t213 = shuffle_f32x16(t212, t54, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t214 = shuffle_f32x16(t213, t213, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30);
            const f32x16 v6_2 = t214;
            const f32x16 t215 = shuffle_f32x16(t70, t71, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t216 = shuffle_f32x16(t215, t72, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t217 = shuffle_f32x16(t216, t73, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t218 = shuffle_f32x16(t217, t74, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t219 = shuffle_f32x16(t218, t218, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30);
            const f32x16 v6_3 = t219;
            const f32x16 t220 = shuffle_f32x16(t80, t81, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t221 = shuffle_f32x16(t220, t82, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t222 = shuffle_f32x16(t221, t83, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t223 = shuffle_f32x16(t222, t84, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t224 = shuffle_f32x16(t223, t223, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30);
            const f32x16 v7_0 = t224;
            const f32x16 t225 = shuffle_f32x16(t90, t91, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t226 = shuffle_f32x16(t225, t92, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t227 = shuffle_f32x16(t226, t93, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t228 = shuffle_f32x16(t227, t94, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t229 = shuffle_f32x16(t228, t228, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30);
            const f32x16 v7_1 = t229;
            const f32x16 t230 = shuffle_f32x16(t100, t101, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t231 = shuffle_f32x16(t230, t102, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t232 = shuffle_f32x16(t231, t103, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t233 = shuffle_f32x16(t232, t104, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t234 = shuffle_f32x16(t233, t233, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30);
            const f32x16 v7_2 = t234;
            const f32x16 t235 = shuffle_f32x16(t110, t111, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t236 = shuffle_f32x16(t235, t112, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t237 = shuffle_f32x16(t236, t113, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t238 = shuffle_f32x16(t237, t114, 0, 1, 2, 3, 20, 5, 6, 7, 8, 25, 10, 11, 12, 13, 30, 15);
            const f32x16 t239 = shuffle_f32x16(t238, t238, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31, 20, 25, 30);
            const f32x16 v7_3 = t239;
            const f32x16 t240 = shuffle_f32x16(t10, t11, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t241 = shuffle_f32x16(t240, t12, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t242 = shuffle_f32x16(t241, t13, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t243 = shuffle_f32x16(t242, t14, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t244 = shuffle_f32x16(t243, t243, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31);
            const f32x16 v8_0 = t244;
            const f32x16 t245 = shuffle_f32x16(t30, t31, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t246 = shuffle_f32x16(t245, t32, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t247 = shuffle_f32x16(t246, t33, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t248 = shuffle_f32x16(t247, t34, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t249 = shuffle_f32x16(t248, t248, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31);
            const f32x16 v8_1 = t249;
            const f32x16 t250 = shuffle_f32x16(t50, t51, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t251 = shuffle_f32x16(t250, t52, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t252 = shuffle_f32x16(t251, t53, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t253 = shuffle_f32x16(t252, t54, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t254 = shuffle_f32x16(t253, t253, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31);
            const f32x16 v8_2 = t254;
            const f32x16 t255 = shuffle_f32x16(t70, t71, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t256 = shuffle_f32x16(t255, t72, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t257 = shuffle_f32x16(t256, t73, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t258 = shuffle_f32x16(t257, t74, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t259 = shuffle_f32x16(t258, t258, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31);
            const f32x16 v8_3 = t259;
            const f32x16 t260 = shuffle_f32x16(t80, t81, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t261 = shuffle_f32x16(t260, t82, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t262 = shuffle_f32x16(t261, t83, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t263 = shuffle_f32x16(t262, t84, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t264 = shuffle_f32x16(t263, t263, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31);
            const f32x16 v9_0 = t264;
            const f32x16 t265 = shuffle_f32x16(t90, t91, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t266 = shuffle_f32x16(t265, t92, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t267 = shuffle_f32x16(t266, t93, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t268 = shuffle_f32x16(t267, t94, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t269 = shuffle_f32x16(t268, t268, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31);
            const f32x16 v9_1 = t269;
            const f32x16 t270 = shuffle_f32x16(t100, t101, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t271 = shuffle_f32x16(t270, t102, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t272 = shuffle_f32x16(t271, t103, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t273 = shuffle_f32x16(t272, t104, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t274 = shuffle_f32x16(t273, t273, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31);
            const f32x16 v9_2 = t274;
            const f32x16 t275 = shuffle_f32x16(t110, t111, 0, 1, 2, 19, 4, 5, 6, 7, 24, 9, 10, 11, 12, 29, 14, 15);
            const f32x16 t276 = shuffle_f32x16(t275, t112, 0, 1, 18, 3, 4, 5, 6, 23, 8, 9, 10, 11, 28, 13, 14, 15);
            const f32x16 t277 = shuffle_f32x16(t276, t113, 0, 17, 2, 3, 4, 5, 22, 7, 8, 9, 10, 27, 12, 13, 14, 15);
            const f32x16 t278 = shuffle_f32x16(t277, t114, 16, 1, 2, 3, 4, 21, 6, 7, 8, 9, 26, 11, 12, 13, 14, 31);
            const f32x16 t279 = shuffle_f32x16(t278, t278, 20, 25, 30, 19, 24, 29, 18, 23, 28, 17, 22, 27, 16, 21, 26, 31);
            const f32x16 v9_3 = t279;
            // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
            const f32x16 v10_0 = maximum_f32x16(v0_0, v1_0);
            const f32x16 v10_1 = maximum_f32x16(v0_1, v1_1);
            const f32x16 v10_2 = maximum_f32x16(v0_2, v1_2);
            const f32x16 v10_3 = maximum_f32x16(v0_3, v1_3);
            const f32x16 v11_0 = maximum_f32x16(v2_0, v3_0);
            const f32x16 v11_1 = maximum_f32x16(v2_1, v3_1);
            const f32x16 v11_2 = maximum_f32x16(v2_2, v3_2);
            const f32x16 v11_3 = maximum_f32x16(v2_3, v3_3);
            const f32x16 v12_0 = maximum_f32x16(v4_0, v5_0);
            const f32x16 v12_1 = maximum_f32x16(v4_1, v5_1);
            const f32x16 v12_2 = maximum_f32x16(v4_2, v5_2);
            const f32x16 v12_3 = maximum_f32x16(v4_3, v5_3);
            const f32x16 v13_0 = maximum_f32x16(v6_0, v7_0);
            const f32x16 v13_1 = maximum_f32x16(v6_1, v7_1);
            const f32x16 v13_2 = maximum_f32x16(v6_2, v7_2);
            const f32x16 v13_3 = maximum_f32x16(v6_3, v7_3);
            const f32x16 v14_0 = maximum_f32x16(v8_0, v9_0);
            const f32x16 v14_1 = maximum_f32x16(v8_1, v9_1);
            const f32x16 v14_2 = maximum_f32x16(v8_2, v9_2);
            const f32x16 v14_3 = maximum_f32x16(v8_3, v9_3);
            const f32x16 v15_0 = maximum_f32x16(v10_0, v11_0);
            const f32x16 v15_1 = maximum_f32x16(v10_1, v11_1);
            const f32x16 v15_2 = maximum_f32x16(v10_2, v11_2);
            const f32x16 v15_3 = maximum_f32x16(v10_3, v11_3);
            const f32x16 v16_0 = maximum_f32x16(v12_0, v13_0);
            const f32x16 v16_1 = maximum_f32x16(v12_1, v13_1);
            const f32x16 v16_2 = maximum_f32x16(v12_2, v13_2);
            const f32x16 v16_3 = maximum_f32x16(v12_3, v13_3);
            const f32x16 v17_0 = maximum_f32x16(v14_0, v15_0);
            const f32x16 v17_1 = maximum_f32x16(v14_1, v15_1);
            const f32x16 v17_2 = maximum_f32x16(v14_2, v15_2);
            const f32x16 v17_3 = maximum_f32x16(v14_3, v15_3);
            const f32x16 v18_0 = maximum_f32x16(v16_0, v17_0);
            const f32x16 v18_1 = maximum_f32x16(v16_1, v17_1);
            const f32x16 v18_2 = maximum_f32x16(v16_2, v17_2);
            const f32x16 v18_3 = maximum_f32x16(v16_3, v17_3);
            store_f32x16(&out0[i], v18_0);
            store_f32x16(&out0[i + 16], v18_1);
            store_f32x16(&out0[i + 32], v18_2);
            store_f32x16(&out0[i + 48], v18_3);
        }
    }
}
