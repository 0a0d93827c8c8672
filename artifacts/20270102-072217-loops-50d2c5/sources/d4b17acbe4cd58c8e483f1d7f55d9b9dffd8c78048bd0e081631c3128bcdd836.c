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
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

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

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f64x8 minimum_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordpd %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vminpd %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f64x8((i64x8)(a == a), smaller_f64x8(a, b), a);
#endif
}

INLINE i64x8 select_i64x8(i64x8 mask, i64x8 a, i64x8 b) { return (i64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 minimum_i64x8(i64x8 a, i64x8 b) { return select_i64x8((i64x8)(a < b), a, b); }

INLINE boolx8 not_equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a != b));
}

#if defined(__clang__)
#define shuffle_f64x8(a, b, ...) __builtin_shufflevector((f64x8)(a), (f64x8)(b), __VA_ARGS__)
#else
#define shuffle_f64x8(a, b, ...) __builtin_shuffle((f64x8)(a), (f64x8)(b), (i64x8){__VA_ARGS__})
#endif

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE i64x1 splat_i64x1(i64 x) { return (i64x1){x}; }

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_i64x8(i64 *p, i64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE i64x8 where_i64x8(boolx8 mask, i64x8 a, i64x8 b) { return select_i64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    i64 *const out0 = (i64 *)operands[2];
    const f64x1 v0 = (f64x1){in1[0]};
    const f64x1 v1 = (f64x1){in1[1]};
    const f64x1 v2 = (f64x1){in1[2]};
    const f64x1 v3 = (f64x1){in1[3]};
    const f64x1 v4 = (f64x1){in1[4]};
    const f64x1 v5 = (f64x1){in1[5]};
    const f64x1 v6 = (f64x1){in1[6]};
    const f64x1 v7 = (f64x1){in1[7]};
    const f64x1 v8 = (f64x1){in1[8]};
    const f64x1 v9 = (f64x1){in1[9]};
    const f64x1 v10 = (f64x1){in1[10]};
    const f64x1 v11 = (f64x1){in1[11]};
    const f64x1 v12 = (f64x1){in1[12]};
    const f64x1 v13 = (f64x1){in1[13]};
    const f64x1 v14 = (f64x1){in1[14]};
    const f64x1 v15 = (f64x1){in1[15]};
    const f64x1 v16 = (f64x1){in1[16]};
    const f64x1 v17 = (f64x1){in1[17]};
    const f64x1 v18 = (f64x1){in1[18]};
    const f64x1 v19 = (f64x1){in1[19]};
    const f64x1 v20 = (f64x1){in1[20]};
    const f64x1 v21 = (f64x1){in1[21]};
    const f64x1 v22 = (f64x1){in1[22]};
    const f64x1 v23 = (f64x1){in1[23]};
    const i64x1 v24 = splat_i64x1(0);
    const i64x1 v25 = splat_i64x1(1);
    const i64x1 v26 = splat_i64x1(2);
    const i64x1 v27 = splat_i64x1(3);
    const i64x1 v28 = splat_i64x1(4);
    const i64x1 v29 = splat_i64x1(5);
    const i64x1 v30 = splat_i64x1(6);
    const i64x1 v31 = splat_i64x1(7);
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 256;
        const int64_t stop = index_minimum(i + 256, parameters[0]);
        for (; i + 8 <= stop; i += 8) {
            const f64x8 t0 = load_f64x8(&in0[i * 3]);
            const f64x8 t1 = load_f64x8(&in0[i * 3 + 8]);
            const f64x8 t2 = load_f64x8(&in0[i * 3 + 16]);
            const f64x8 t3 = shuffle_f64x8(t0, t1, 0, 3, 6, 9, 12, 15, 2, 5);
            const f64x8 t4 = shuffle_f64x8(t3, t2, 0, 1, 2, 3, 4, 5, 10, 13);
            const f64x8 v32 = t4;
            // line 46: nearest = ((points[:, None] - centres) ** 2).sum(-1).argmin(1)
            const f64x8 v33 = v32 - splat_f64x8(v0[0]);
            const f64x8 v34 = v33 * v33;
            const f64x8 t5 = shuffle_f64x8(t0, t1, 1, 4, 7, 10, 13, 0, 3, 6);
            const f64x8 t6 = shuffle_f64x8(t5, t2, 0, 1, 2, 3, 4, 8, 11, 14);
            const f64x8 v35 = t6;
            const f64x8 v36 = v35 - splat_f64x8(v1[0]);
            const f64x8 v37 = v36 * v36;
            const f64x8 v38 = v34 + v37;
            const f64x8 t7 = shuffle_f64x8(t0, t1, 2, 5, 8, 11, 14, 1, 4, 7);
            const f64x8 t8 = shuffle_f64x8(t7, t2, 0, 1, 2, 3, 4, 9, 12, 15);
            const f64x8 v39 = t8;
            const f64x8 v40 = v39 - splat_f64x8(v2[0]);
            const f64x8 v41 = v40 * v40;
            const f64x8 v42 = v38 + v41;
            const f64x8 v43 = v32 - splat_f64x8(v3[0]);
            const f64x8 v44 = v43 * v43;
            const f64x8 v45 = v35 - splat_f64x8(v4[0]);
            const f64x8 v46 = v45 * v45;
            const f64x8 v47 = v44 + v46;
            const f64x8 v48 = v39 - splat_f64x8(v5[0]);
            const f64x8 v49 = v48 * v48;
            const f64x8 v50 = v47 + v49;
            const f64x8 v51 = v32 - splat_f64x8(v6[0]);
            const f64x8 v52 = v51 * v51;
            const f64x8 v53 = v35 - splat_f64x8(v7[0]);
            const f64x8 v54 = v53 * v53;
            const f64x8 v55 = v52 + v54;
            const f64x8 v56 = v39 - splat_f64x8(v8[0]);
            const f64x8 v57 = v56 * v56;
            const f64x8 v58 = v55 + v57;
            const f64x8 v59 = v32 - splat_f64x8(v9[0]);
            const f64x8 v60 = v59 * v59;
            const f64x8 v61 = v35 - splat_f64x8(v10[0]);
            const f64x8 v62 = v61 * v61;
            const f64x8 v63 = v60 + v62;
            const f64x8 v64 = v39 - splat_f64x8(v11[0]);
            const f64x8 v65 = v64 * v64;
            const f64x8 v66 = v63 + v65;
            const f64x8 v67 = v32 - splat_f64x8(v12[0]);
            const f64x8 v68 = v67 * v67;
            const f64x8 v69 = v35 - splat_f64x8(v13[0]);
            const f64x8 v70 = v69 * v69;
            const f64x8 v71 = v68 + v70;
            const f64x8 v72 = v39 - splat_f64x8(v14[0]);
            const f64x8 v73 = v72 * v72;
            const f64x8 v74 = v71 + v73;
            const f64x8 v75 = v32 - splat_f64x8(v15[0]);
            const f64x8 v76 = v75 * v75;
            const f64x8 v77 = v35 - splat_f64x8(v16[0]);
            const f64x8 v78 = v77 * v77;
            const f64x8 v79 = v76 + v78;
            const f64x8 v80 = v39 - splat_f64x8(v17[0]);
            const f64x8 v81 = v80 * v80;
            const f64x8 v82 = v79 + v81;
            const f64x8 v83 = v32 - splat_f64x8(v18[0]);
            const f64x8 v84 = v83 * v83;
            const f64x8 v85 = v35 - splat_f64x8(v19[0]);
            const f64x8 v86 = v85 * v85;
            const f64x8 v87 = v84 + v86;
            const f64x8 v88 = v39 - splat_f64x8(v20[0]);
            const f64x8 v89 = v88 * v88;
            const f64x8 v90 = v87 + v89;
            const f64x8 v91 = v32 - splat_f64x8(v21[0]);
            const f64x8 v92 = v91 * v91;
            const f64x8 v93 = v35 - splat_f64x8(v22[0]);
            const f64x8 v94 = v93 * v93;
            const f64x8 v95 = v92 + v94;
            const f64x8 v96 = v39 - splat_f64x8(v23[0]);
            const f64x8 v97 = v96 * v96;
            const f64x8 v98 = v95 + v97;
            const f64x8 v99 = minimum_f64x8(v42, v50);
            const f64x8 v100 = minimum_f64x8(v58, v66);
            const f64x8 v101 = minimum_f64x8(v74, v82);
            const f64x8 v102 = minimum_f64x8(v90, v98);
            const f64x8 v103 = minimum_f64x8(v99, v100);
            const f64x8 v104 = minimum_f64x8(v101, v102);
            const f64x8 v105 = minimum_f64x8(v103, v104);
            const boolx8 v106 = equal_f64x8(v42, v105);
            const boolx8 v107 = not_equal_f64x8(v42, v42);
            const boolx8 v108 = v106 | v107;
            const i64x8 v109 = where_i64x8(v108, splat_i64x8(v24[0]), splat_i64x8(7));
            const boolx8 v110 = equal_f64x8(v50, v105);
            const boolx8 v111 = not_equal_f64x8(v50, v50);
            const boolx8 v112 = v110 | v111;
            const i64x8 v113 = where_i64x8(v112, splat_i64x8(v25[0]), splat_i64x8(7));
            const boolx8 v114 = equal_f64x8(v58, v105);
            const boolx8 v115 = not_equal_f64x8(v58, v58);
            const boolx8 v116 = v114 | v115;
            const i64x8 v117 = where_i64x8(v116, splat_i64x8(v26[0]), splat_i64x8(7));
            const boolx8 v118 = equal_f64x8(v66, v105);
            const boolx8 v119 = not_equal_f64x8(v66, v66);
            const boolx8 v120 = v118 | v119;
            const i64x8 v121 = where_i64x8(v120, splat_i64x8(v27[0]), splat_i64x8(7));
            const boolx8 v122 = equal_f64x8(v74, v105);
            const boolx8 v123 = not_equal_f64x8(v74, v74);
            const boolx8 v124 = v122 | v123;
            const i64x8 v125 = where_i64x8(v124, splat_i64x8(v28[0]), splat_i64x8(7));
            const boolx8 v126 = equal_f64x8(v82, v105);
            const boolx8 v127 = not_equal_f64x8(v82, v82);
            const boolx8 v128 = v126 | v127;
            const i64x8 v129 = where_i64x8(v128, splat_i64x8(v29[0]), splat_i64x8(7));
            const boolx8 v130 = equal_f64x8(v90, v105);
            const boolx8 v131 = not_equal_f64x8(v90, v90);
            const boolx8 v132 = v130 | v131;
            const i64x8 v133 = where_i64x8(v132, splat_i64x8(v30[0]), splat_i64x8(7));
            const boolx8 v134 = equal_f64x8(v98, v105);
            const boolx8 v135 = not_equal_f64x8(v98, v98);
            const boolx8 v136 = v134 | v135;
            const i64x8 v137 = where_i64x8(v136, splat_i64x8(v31[0]), splat_i64x8(7));
            const i64x8 v138 = minimum_i64x8(v109, v113);
            const i64x8 v139 = minimum_i64x8(v117, v121);
            const i64x8 v140 = minimum_i64x8(v125, v129);
            const i64x8 v141 = minimum_i64x8(v133, v137);
            const i64x8 v142 = minimum_i64x8(v138, v139);
            const i64x8 v143 = minimum_i64x8(v140, v141);
            const i64x8 v144 = minimum_i64x8(v142, v143);
            store_i64x8(&out0[i], v144);
        }
    }
}
