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
typedef i32 i32x8 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE i32x8 load_i32x8(const i32 *p) { i32x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

INLINE u64x8 sign_of_f64x8(f64x8 x) { return (u64x8)x & (u64x8)splat_f64x8(-0.0); }

INLINE f64x8 copysign_f64x8(f64x8 a, f64x8 b) { return (f64x8)((u64x8)absolute_f64x8(a) | sign_of_f64x8(b)); }

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 rint_f64x8(f64x8 x) {
#if HAS_AVX512
    __asm__("vrndscalepd $8, %1, %0" : "=v"(x) : "v"(x));
    return x;
#elif HAS_AVX512
    __asm__("vroundpd $8, %1, %0" : "=x"(x) : "x"(x));
    return x;
#elif 0
    __asm__("frintn %0.2d, %1.2d" : "=w"(x) : "w"(x));
    return x;
#else
    f64x8 a = absolute_f64x8(x), whole = select_f64x8((i64x8)(a < 0x1p52), a + 0x1p52 - 0x1p52, a);
    return copysign_f64x8(whole, x);
#endif
}

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE i64x8 unpad_i64x8(i64x8 v) {
    union { i64x8 whole; i64x8 part; } u = {v};
    return u.part;
}

INLINE i64x8 convert_i64_f64x8(f64x8 v) {
#if HAS_AVX512
    i64x8 r;
    __asm__("vcvttpd2qq %1, %0" : "=v"(r) : "v"(pad_f64x8(v)));
    return unpad_i64x8(r);
#else
    // C leaves a value out of range undefined. This gives the least integer, as x86 does.
    v = select_f64x8((i64x8)(absolute_f64x8(v) < 0x1p63f), v, splat_f64x8(-0x1p63f));
    return __builtin_convertvector(v, i64x8);
#endif
}

INLINE i64x8 to_i64_f64x8(f64x8 v) {
    return convert_i64_f64x8(v);
}

INLINE i32x8 pad_i32x8(i32x8 v) {
    return v;
}

INLINE i64x8 extend_i64_i32x8(i32x8 v) {
#if HAS_AVX512
    i64x8 r;
    __asm__("vpmovsxdq %1, %0" : "=v"(r) : "v"(pad_i32x8(v)));
    return unpad_i64x8(r);
#else
    return __builtin_convertvector(v, i64x8);
#endif
}

INLINE i64x8 to_i64_i32x8(i32x8 v) {
    return extend_i64_i32x8(v);
}

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const i32 *const in1 = (const i32 *)operands[1];
    const i32 *const in2 = (const i32 *)operands[2];
    i64 *const out0 = (i64 *)operands[3];
    for (int64_t i = 0; i < 1200000; i += 32) {
        const f64x8 v0_0 = load_f64x8(&in0[i]);
        const f64x8 v0_1 = load_f64x8(&in0[i + 8]);
        const f64x8 v0_2 = load_f64x8(&in0[i + 16]);
        const f64x8 v0_3 = load_f64x8(&in0[i + 24]);
        // line 48: bins, counts = np.unique(np.round(strong * 4).astype(int), return_counts=True)
        const f64x8 v1_0 = v0_0 * splat_f64x8(4.0);
        const f64x8 v1_1 = v0_1 * splat_f64x8(4.0);
        const f64x8 v1_2 = v0_2 * splat_f64x8(4.0);
        const f64x8 v1_3 = v0_3 * splat_f64x8(4.0);
        const f64x8 v2_0 = rint_f64x8(v1_0);
        const f64x8 v2_1 = rint_f64x8(v1_1);
        const f64x8 v2_2 = rint_f64x8(v1_2);
        const f64x8 v2_3 = rint_f64x8(v1_3);
        const i64x8 v3_0 = to_i64_f64x8(v2_0);
        const i64x8 v3_1 = to_i64_f64x8(v2_1);
        const i64x8 v3_2 = to_i64_f64x8(v2_2);
        const i64x8 v3_3 = to_i64_f64x8(v2_3);
        const i32x8 v4_0 = load_i32x8(&in1[i]);
        const i32x8 v4_1 = load_i32x8(&in1[i + 8]);
        const i32x8 v4_2 = load_i32x8(&in1[i + 16]);
        const i32x8 v4_3 = load_i32x8(&in1[i + 24]);
        const i32x8 v5_0 = load_i32x8(&in2[i]);
        const i32x8 v5_1 = load_i32x8(&in2[i + 8]);
        const i32x8 v5_2 = load_i32x8(&in2[i + 16]);
        const i32x8 v5_3 = load_i32x8(&in2[i + 24]);
        const i32x8 v6_0 = v4_0 - v5_0;
        const i32x8 v6_1 = v4_1 - v5_1;
        const i32x8 v6_2 = v4_2 - v5_2;
        const i32x8 v6_3 = v4_3 - v5_3;
        const i64x8 v7_0 = to_i64_i32x8(v6_0);
        const i64x8 v7_1 = to_i64_i32x8(v6_1);
        const i64x8 v7_2 = to_i64_i32x8(v6_2);
        const i64x8 v7_3 = to_i64_i32x8(v6_3);
        const i64x8 t0 = v3_0;
        for (int64_t lane = 0; lane < 8; lane++) out0[index_clamp(v7_0[lane], 1200000)] = t0[lane];
        const i64x8 t1 = v3_1;
        for (int64_t lane = 0; lane < 8; lane++) out0[index_clamp(v7_1[lane], 1200000)] = t1[lane];
        const i64x8 t2 = v3_2;
        for (int64_t lane = 0; lane < 8; lane++) out0[index_clamp(v7_2[lane], 1200000)] = t2[lane];
        const i64x8 t3 = v3_3;
        for (int64_t lane = 0; lane < 8; lane++) out0[index_clamp(v7_3[lane], 1200000)] = t3[lane];
    }
}
