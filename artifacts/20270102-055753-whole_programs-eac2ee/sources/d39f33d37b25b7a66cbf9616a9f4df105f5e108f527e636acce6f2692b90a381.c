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

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 unpad_f64x8(f64x8 v) {
    union { f64x8 whole; f64x8 part; } u = {v};
    return u.part;
}

// Lanes whose bit is clear come from `others`, and their memory is not touched.
INLINE f64x8 load_masked_f64x8(const f64 *p, u64 lanes, f64x8 others) {
#if HAS_AVX512 && !SANITIZED
    f64x8 v = pad_f64x8(others);
    u16 live = lanes & first_bits_u64x8(8);
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+v"(v) : "m"(*(const f64 (*)[8])p), "Yk"(live));
    return unpad_f64x8(v);
#elif HAS_AVX512 && !SANITIZED
    f64x8 v;
    i64x8 live = (i64x8)((splat_i64x8(lanes) & (i64x8){1 << 0, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7}) != 0);
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const f64 (*)[8])p), "x"(live));
    return select_f64x8(live, v, others);
#else
    for (int i = 0; i < 8; i++)
        if (lanes >> i & 1) others[i] = p[i];
    return others;
#endif
}

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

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

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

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

static inline int64_t index_bits(int64_t n) { return n < 1 ? 0 : n > 63 ? -1 : (1ull << n) - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_wrap(int64_t i, int64_t n) { return i < n ? i : i - n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    f64 *const out1 = (f64 *)operands[3];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        {
            int64_t j = 0;
            while (j < 256) {
                const int64_t room = 8 - (uint64_t)&out0[i * 256 + j] / sizeof *out0 % 8;
                if (room == 8 && j >= 1) for (; j + 32 <= index_minimum(256, 255); j += 32) {
                    const f64x8 v0_0 = load_f64x8(&in0[i * 256 + j]);
                    const f64x8 v0_1 = load_f64x8(&in0[i * 256 + j + 8]);
                    const f64x8 v0_2 = load_f64x8(&in0[i * 256 + j + 16]);
                    const f64x8 v0_3 = load_f64x8(&in0[i * 256 + j + 24]);
                    const f64x8 v1_0 = load_f64x8(&in0[index_wrap(i + 255, 256) * 256 + j]);
                    const f64x8 v1_1 = load_f64x8(&in0[index_wrap(i + 255, 256) * 256 + j + 8]);
                    const f64x8 v1_2 = load_f64x8(&in0[index_wrap(i + 255, 256) * 256 + j + 16]);
                    const f64x8 v1_3 = load_f64x8(&in0[index_wrap(i + 255, 256) * 256 + j + 24]);
                    const f64x8 v2_0 = load_f64x8(&in0[index_wrap(i + 1, 256) * 256 + j]);
                    const f64x8 v2_1 = load_f64x8(&in0[index_wrap(i + 1, 256) * 256 + j + 8]);
                    const f64x8 v2_2 = load_f64x8(&in0[index_wrap(i + 1, 256) * 256 + j + 16]);
                    const f64x8 v2_3 = load_f64x8(&in0[index_wrap(i + 1, 256) * 256 + j + 24]);
                    // line 169: return np.roll(a, 1, 0) + np.roll(a, -1, 0) + np.roll(a, 1, 1) + np.roll(a, -1, 1) - 4 * a
                    const f64x8 v3_0 = v1_0 + v2_0;
                    const f64x8 v3_1 = v1_1 + v2_1;
                    const f64x8 v3_2 = v1_2 + v2_2;
                    const f64x8 v3_3 = v1_3 + v2_3;
                    const f64x8 v4_0 = load_f64x8(&in0[i * 256 + j - 1]);
                    const f64x8 v4_1 = load_f64x8(&in0[i * 256 + j + 7]);
                    const f64x8 v4_2 = load_f64x8(&in0[i * 256 + j + 15]);
                    const f64x8 v4_3 = load_f64x8(&in0[i * 256 + j + 23]);
                    const f64x8 v5_0 = v3_0 + v4_0;
                    const f64x8 v5_1 = v3_1 + v4_1;
                    const f64x8 v5_2 = v3_2 + v4_2;
                    const f64x8 v5_3 = v3_3 + v4_3;
                    const f64x8 v6_0 = load_f64x8(&in0[i * 256 + j + 1]);
                    const f64x8 v6_1 = load_f64x8(&in0[i * 256 + j + 9]);
                    const f64x8 v6_2 = load_f64x8(&in0[i * 256 + j + 17]);
                    const f64x8 v6_3 = load_f64x8(&in0[i * 256 + j + 25]);
                    const f64x8 v7_0 = v5_0 + v6_0;
                    const f64x8 v7_1 = v5_1 + v6_1;
                    const f64x8 v7_2 = v5_2 + v6_2;
                    const f64x8 v7_3 = v5_3 + v6_3;
                    const f64x8 v8_0 = splat_f64x8(4.0) * v0_0;
                    const f64x8 v8_1 = splat_f64x8(4.0) * v0_1;
                    const f64x8 v8_2 = splat_f64x8(4.0) * v0_2;
                    const f64x8 v8_3 = splat_f64x8(4.0) * v0_3;
                    const f64x8 v9_0 = v7_0 - v8_0;
                    const f64x8 v9_1 = v7_1 - v8_1;
                    const f64x8 v9_2 = v7_2 - v8_2;
                    const f64x8 v9_3 = v7_3 - v8_3;
                    // line 174: self.u += 0.16 * self.laplacian(self.u) - reaction + 0.035 * (1 - self.u)
                    const f64x8 v10_0 = splat_f64x8(1.6e-1) * v9_0;
                    const f64x8 v10_1 = splat_f64x8(1.6e-1) * v9_1;
                    const f64x8 v10_2 = splat_f64x8(1.6e-1) * v9_2;
                    const f64x8 v10_3 = splat_f64x8(1.6e-1) * v9_3;
                    const f64x8 v11_0 = load_f64x8(&in1[i * 256 + j]);
                    const f64x8 v11_1 = load_f64x8(&in1[i * 256 + j + 8]);
                    const f64x8 v11_2 = load_f64x8(&in1[i * 256 + j + 16]);
                    const f64x8 v11_3 = load_f64x8(&in1[i * 256 + j + 24]);
                    // line 173: reaction = self.u * self.v**2
                    const f64x8 v12_0 = v11_0 * v11_0;
                    const f64x8 v12_1 = v11_1 * v11_1;
                    const f64x8 v12_2 = v11_2 * v11_2;
                    const f64x8 v12_3 = v11_3 * v11_3;
                    const f64x8 v13_0 = v0_0 * v12_0;
                    const f64x8 v13_1 = v0_1 * v12_1;
                    const f64x8 v13_2 = v0_2 * v12_2;
                    const f64x8 v13_3 = v0_3 * v12_3;
                    // line 174: self.u += 0.16 * self.laplacian(self.u) - reaction + 0.035 * (1 - self.u)
                    const f64x8 v14_0 = v10_0 - v13_0;
                    const f64x8 v14_1 = v10_1 - v13_1;
                    const f64x8 v14_2 = v10_2 - v13_2;
                    const f64x8 v14_3 = v10_3 - v13_3;
                    const f64x8 v15_0 = splat_f64x8(1.0) - v0_0;
                    const f64x8 v15_1 = splat_f64x8(1.0) - v0_1;
                    const f64x8 v15_2 = splat_f64x8(1.0) - v0_2;
                    const f64x8 v15_3 = splat_f64x8(1.0) - v0_3;
                    const f64x8 v16_0 = splat_f64x8(3.5e-2) * v15_0;
                    const f64x8 v16_1 = splat_f64x8(3.5e-2) * v15_1;
                    const f64x8 v16_2 = splat_f64x8(3.5e-2) * v15_2;
                    const f64x8 v16_3 = splat_f64x8(3.5e-2) * v15_3;
                    const f64x8 v17_0 = v14_0 + v16_0;
                    const f64x8 v17_1 = v14_1 + v16_1;
                    const f64x8 v17_2 = v14_2 + v16_2;
                    const f64x8 v17_3 = v14_3 + v16_3;
                    const f64x8 v18_0 = v0_0 + v17_0;
                    const f64x8 v18_1 = v0_1 + v17_1;
                    const f64x8 v18_2 = v0_2 + v17_2;
                    const f64x8 v18_3 = v0_3 + v17_3;
                    const f64x8 v19_0 = load_f64x8(&in1[index_wrap(i + 255, 256) * 256 + j]);
                    const f64x8 v19_1 = load_f64x8(&in1[index_wrap(i + 255, 256) * 256 + j + 8]);
                    const f64x8 v19_2 = load_f64x8(&in1[index_wrap(i + 255, 256) * 256 + j + 16]);
                    const f64x8 v19_3 = load_f64x8(&in1[index_wrap(i + 255, 256) * 256 + j + 24]);
                    const f64x8 v20_0 = load_f64x8(&in1[index_wrap(i + 1, 256) * 256 + j]);
                    const f64x8 v20_1 = load_f64x8(&in1[index_wrap(i + 1, 256) * 256 + j + 8]);
                    const f64x8 v20_2 = load_f64x8(&in1[index_wrap(i + 1, 256) * 256 + j + 16]);
                    const f64x8 v20_3 = load_f64x8(&in1[index_wrap(i + 1, 256) * 256 + j + 24]);
                    // line 169: return np.roll(a, 1, 0) + np.roll(a, -1, 0) + np.roll(a, 1, 1) + np.roll(a, -1, 1) - 4 * a
                    const f64x8 v21_0 = v19_0 + v20_0;
                    const f64x8 v21_1 = v19_1 + v20_1;
                    const f64x8 v21_2 = v19_2 + v20_2;
                    const f64x8 v21_3 = v19_3 + v20_3;
                    const f64x8 v22_0 = load_f64x8(&in1[i * 256 + j - 1]);
                    const f64x8 v22_1 = load_f64x8(&in1[i * 256 + j + 7]);
                    const f64x8 v22_2 = load_f64x8(&in1[i * 256 + j + 15]);
                    const f64x8 v22_3 = load_f64x8(&in1[i * 256 + j + 23]);
                    const f64x8 v23_0 = v21_0 + v22_0;
                    const f64x8 v23_1 = v21_1 + v22_1;
                    const f64x8 v23_2 = v21_2 + v22_2;
                    const f64x8 v23_3 = v21_3 + v22_3;
                    const f64x8 v24_0 = load_f64x8(&in1[i * 256 + j + 1]);
                    const f64x8 v24_1 = load_f64x8(&in1[i * 256 + j + 9]);
                    const f64x8 v24_2 = load_f64x8(&in1[i * 256 + j + 17]);
                    const f64x8 v24_3 = load_f64x8(&in1[i * 256 + j + 25]);
                    const f64x8 v25_0 = v23_0 + v24_0;
                    const f64x8 v25_1 = v23_1 + v24_1;
                    const f64x8 v25_2 = v23_2 + v24_2;
                    const f64x8 v25_3 = v23_3 + v24_3;
                    const f64x8 v26_0 = splat_f64x8(4.0) * v11_0;
                    const f64x8 v26_1 = splat_f64x8(4.0) * v11_1;
                    const f64x8 v26_2 = splat_f64x8(4.0) * v11_2;
                    const f64x8 v26_3 = splat_f64x8(4.0) * v11_3;
                    const f64x8 v27_0 = v25_0 - v26_0;
                    const f64x8 v27_1 = v25_1 - v26_1;
                    const f64x8 v27_2 = v25_2 - v26_2;
                    const f64x8 v27_3 = v25_3 - v26_3;
                    // line 175: self.v += 0.08 * self.laplacian(self.v) + reaction - 0.095 * self.v
                    const f64x8 v28_0 = splat_f64x8(8.0e-2) * v27_0;
                    const f64x8 v28_1 = splat_f64x8(8.0e-2) * v27_1;
                    const f64x8 v28_2 = splat_f64x8(8.0e-2) * v27_2;
                    const f64x8 v28_3 = splat_f64x8(8.0e-2) * v27_3;
                    const f64x8 v29_0 = v28_0 + v13_0;
                    const f64x8 v29_1 = v28_1 + v13_1;
                    const f64x8 v29_2 = v28_2 + v13_2;
                    const f64x8 v29_3 = v28_3 + v13_3;
                    const f64x8 v30_0 = splat_f64x8(9.5e-2) * v11_0;
                    const f64x8 v30_1 = splat_f64x8(9.5e-2) * v11_1;
                    const f64x8 v30_2 = splat_f64x8(9.5e-2) * v11_2;
                    const f64x8 v30_3 = splat_f64x8(9.5e-2) * v11_3;
                    const f64x8 v31_0 = v29_0 - v30_0;
                    const f64x8 v31_1 = v29_1 - v30_1;
                    const f64x8 v31_2 = v29_2 - v30_2;
                    const f64x8 v31_3 = v29_3 - v30_3;
                    const f64x8 v32_0 = v11_0 + v31_0;
                    const f64x8 v32_1 = v11_1 + v31_1;
                    const f64x8 v32_2 = v11_2 + v31_2;
                    const f64x8 v32_3 = v11_3 + v31_3;
                    store_f64x8(&out0[i * 256 + j], v18_0);
                    store_f64x8(&out0[i * 256 + j + 8], v18_1);
                    store_f64x8(&out0[i * 256 + j + 16], v18_2);
                    store_f64x8(&out0[i * 256 + j + 24], v18_3);
                    store_f64x8(&out1[i * 256 + j], v32_0);
                    store_f64x8(&out1[i * 256 + j + 8], v32_1);
                    store_f64x8(&out1[i * 256 + j + 16], v32_2);
                    store_f64x8(&out1[i * 256 + j + 24], v32_3);
                }
                if (j < 256) {
                    const int64_t live = index_minimum(256 - j, room);
                    const f64x8 v0 = load_part_f64x8(&in0[i * 256 + j], live);
                    const f64x8 v1 = load_part_f64x8(&in0[index_wrap(i + 255, 256) * 256 + j], live);
                    const f64x8 v2 = load_part_f64x8(&in0[index_wrap(i + 1, 256) * 256 + j], live);
                    // line 169: return np.roll(a, 1, 0) + np.roll(a, -1, 0) + np.roll(a, 1, 1) + np.roll(a, -1, 1) - 4 * a
                    const f64x8 v3 = v1 + v2;
                    const f64x8 v4 = load_masked_f64x8(&in0[i * 256 + index_wrap(j + 255, 256) - 256], index_bits(live) & ~index_bits(256 - index_wrap(j + 255, 256)), load_masked_f64x8(&in0[i * 256 + index_wrap(j + 255, 256)], index_bits(live) & index_bits(256 - index_wrap(j + 255, 256)), (f64x8){0}));
                    const f64x8 v5 = v3 + v4;
                    const f64x8 v6 = load_masked_f64x8(&in0[i * 256 + index_wrap(j + 1, 256) - 256], index_bits(live) & ~index_bits(256 - index_wrap(j + 1, 256)), load_masked_f64x8(&in0[i * 256 + index_wrap(j + 1, 256)], index_bits(live) & index_bits(256 - index_wrap(j + 1, 256)), (f64x8){0}));
                    const f64x8 v7 = v5 + v6;
                    const f64x8 v8 = splat_f64x8(4.0) * v0;
                    const f64x8 v9 = v7 - v8;
                    // line 174: self.u += 0.16 * self.laplacian(self.u) - reaction + 0.035 * (1 - self.u)
                    const f64x8 v10 = splat_f64x8(1.6e-1) * v9;
                    const f64x8 v11 = load_part_f64x8(&in1[i * 256 + j], live);
                    // line 173: reaction = self.u * self.v**2
                    const f64x8 v12 = v11 * v11;
                    const f64x8 v13 = v0 * v12;
                    // line 174: self.u += 0.16 * self.laplacian(self.u) - reaction + 0.035 * (1 - self.u)
                    const f64x8 v14 = v10 - v13;
                    const f64x8 v15 = splat_f64x8(1.0) - v0;
                    const f64x8 v16 = splat_f64x8(3.5e-2) * v15;
                    const f64x8 v17 = v14 + v16;
                    const f64x8 v18 = v0 + v17;
                    const f64x8 v19 = load_part_f64x8(&in1[index_wrap(i + 255, 256) * 256 + j], live);
                    const f64x8 v20 = load_part_f64x8(&in1[index_wrap(i + 1, 256) * 256 + j], live);
                    // line 169: return np.roll(a, 1, 0) + np.roll(a, -1, 0) + np.roll(a, 1, 1) + np.roll(a, -1, 1) - 4 * a
                    const f64x8 v21 = v19 + v20;
                    const f64x8 v22 = load_masked_f64x8(&in1[i * 256 + index_wrap(j + 255, 256) - 256], index_bits(live) & ~index_bits(256 - index_wrap(j + 255, 256)), load_masked_f64x8(&in1[i * 256 + index_wrap(j + 255, 256)], index_bits(live) & index_bits(256 - index_wrap(j + 255, 256)), (f64x8){0}));
                    const f64x8 v23 = v21 + v22;
                    const f64x8 v24 = load_masked_f64x8(&in1[i * 256 + index_wrap(j + 1, 256) - 256], index_bits(live) & ~index_bits(256 - index_wrap(j + 1, 256)), load_masked_f64x8(&in1[i * 256 + index_wrap(j + 1, 256)], index_bits(live) & index_bits(256 - index_wrap(j + 1, 256)), (f64x8){0}));
                    const f64x8 v25 = v23 + v24;
                    const f64x8 v26 = splat_f64x8(4.0) * v11;
                    const f64x8 v27 = v25 - v26;
                    // line 175: self.v += 0.08 * self.laplacian(self.v) + reaction - 0.095 * self.v
                    const f64x8 v28 = splat_f64x8(8.0e-2) * v27;
                    const f64x8 v29 = v28 + v13;
                    const f64x8 v30 = splat_f64x8(9.5e-2) * v11;
                    const f64x8 v31 = v29 - v30;
                    const f64x8 v32 = v11 + v31;
                    store_part_f64x8(&out0[i * 256 + j], v18, live);
                    store_part_f64x8(&out1[i * 256 + j], v32, live);
                    j += live;
                }
            }
        }
    }
}
