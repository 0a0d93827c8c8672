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



INLINE f64 absolute_f64(f64 x) { return __builtin_fabs(x); }

INLINE f64 maximum_f64(f64 a, f64 b) { return RARELY(a != a) ? a : a > b ? a : b; }

INLINE i64 minimum_i64(i64 a, i64 b) { return a < b ? a : b; }

INLINE f64 where_f64(_Bool condition, f64 a, f64 b) { return condition ? a : b; }

INLINE i64 where_i64(_Bool condition, i64 a, i64 b) { return condition ? a : b; }

#ifndef MONITOR_DECLARED
#define MONITOR_DECLARED
typedef struct Monitor {
    void (*fail)(struct Monitor *, int64_t program, int failure);
    int (*poll)(struct Monitor *, int64_t program);
    int (*share)(struct Monitor *, void (*body)(char *const *, const int64_t *, int64_t, int64_t, char *),
                 char *const *operands, const int64_t *parameters, int64_t programs);
} Monitor;
#endif

static void run_nest(
    const f64 *restrict in0,
    const f64 *restrict in1,
    const f64 *restrict in2,
    const f64 *restrict in3,
    f64 *restrict out0,
    Monitor *monitor) {
    f64 own0[8];
    // line 96: for z in readings:
    f64 v0 = 0.0;
    f64 v1 = 0.0;
    f64 v2 = 0.0;
    f64 v3 = 0.0;
    f64 v4 = 1.0;
    f64 v5 = 0.0;
    f64 v6 = 0.0;
    f64 v7 = 0.0;
    f64 v8 = 0.0;
    f64 v9 = 1.0;
    f64 v10 = 0.0;
    f64 v11 = 0.0;
    f64 v12 = 0.0;
    f64 v13 = 0.0;
    f64 v14 = 1.0;
    f64 v15 = 0.0;
    f64 v16 = 0.0;
    f64 v17 = 0.0;
    f64 v18 = 0.0;
    f64 v19 = 1.0;
    // line 97: state, spread = move @ state, move @ spread @ move.T + 0.01 * np.eye(4)
    f64 v20 = in0[0];
    f64 v21 = in0[1];
    f64 v22 = in0[2];
    f64 v23 = in0[3];
    f64 v24 = in0[4];
    f64 v25 = in0[5];
    f64 v26 = in0[6];
    f64 v27 = in0[7];
    f64 v28 = in0[8];
    f64 v29 = in0[9];
    f64 v30 = in0[10];
    f64 v31 = in0[11];
    f64 v32 = in0[12];
    f64 v33 = in0[13];
    f64 v34 = in0[14];
    f64 v35 = in0[15];
    // line 98: gain = spread @ sense.T @ np.linalg.inv(sense @ spread @ sense.T + noise)
    f64 v36 = in1[0];
    f64 v37 = in1[1];
    f64 v38 = in1[2];
    f64 v39 = in1[3];
    f64 v40 = in1[4];
    f64 v41 = in1[5];
    f64 v42 = in1[6];
    f64 v43 = in1[7];
    f64 v44 = in2[0];
    f64 v45 = in2[1];
    f64 v46 = in2[2];
    f64 v47 = in2[3];
    f64 v48 = 1.0;
    f64 v49 = 0.0;
    f64 v50 = v48;
    f64 v51 = v49;
    // line 96: for z in readings:
    for (i64 i = 0L; i < 3000L; i++) {
        // line 97: state, spread = move @ state, move @ spread @ move.T + 0.01 * np.eye(4)
        f64 v52 = v0;
        f64 v53 = v1;
        f64 v54 = v2;
        f64 v55 = v3;
        f64 v56 = (((0.0 + (v20 * v52)) + (v21 * v53)) + (v22 * v54)) + (v23 * v55);
        f64 v57 = (((0.0 + (v24 * v52)) + (v25 * v53)) + (v26 * v54)) + (v27 * v55);
        f64 v58 = (((0.0 + (v28 * v52)) + (v29 * v53)) + (v30 * v54)) + (v31 * v55);
        f64 v59 = (((0.0 + (v32 * v52)) + (v33 * v53)) + (v34 * v54)) + (v35 * v55);
        f64 v60 = v4;
        f64 v61 = v8;
        f64 v62 = v12;
        f64 v63 = v16;
        f64 v64 = (((0.0 + (v20 * v60)) + (v21 * v61)) + (v22 * v62)) + (v23 * v63);
        f64 v65 = v5;
        f64 v66 = v9;
        f64 v67 = v13;
        f64 v68 = v17;
        f64 v69 = (((0.0 + (v20 * v65)) + (v21 * v66)) + (v22 * v67)) + (v23 * v68);
        f64 v70 = v6;
        f64 v71 = v10;
        f64 v72 = v14;
        f64 v73 = v18;
        f64 v74 = (((0.0 + (v20 * v70)) + (v21 * v71)) + (v22 * v72)) + (v23 * v73);
        f64 v75 = v7;
        f64 v76 = v11;
        f64 v77 = v15;
        f64 v78 = v19;
        f64 v79 = (((0.0 + (v20 * v75)) + (v21 * v76)) + (v22 * v77)) + (v23 * v78);
        f64 v80 = (((0.0 + (v24 * v60)) + (v25 * v61)) + (v26 * v62)) + (v27 * v63);
        f64 v81 = (((0.0 + (v24 * v65)) + (v25 * v66)) + (v26 * v67)) + (v27 * v68);
        f64 v82 = (((0.0 + (v24 * v70)) + (v25 * v71)) + (v26 * v72)) + (v27 * v73);
        f64 v83 = (((0.0 + (v24 * v75)) + (v25 * v76)) + (v26 * v77)) + (v27 * v78);
        f64 v84 = (((0.0 + (v28 * v60)) + (v29 * v61)) + (v30 * v62)) + (v31 * v63);
        f64 v85 = (((0.0 + (v28 * v65)) + (v29 * v66)) + (v30 * v67)) + (v31 * v68);
        f64 v86 = (((0.0 + (v28 * v70)) + (v29 * v71)) + (v30 * v72)) + (v31 * v73);
        f64 v87 = (((0.0 + (v28 * v75)) + (v29 * v76)) + (v30 * v77)) + (v31 * v78);
        f64 v88 = (((0.0 + (v32 * v60)) + (v33 * v61)) + (v34 * v62)) + (v35 * v63);
        f64 v89 = (((0.0 + (v32 * v65)) + (v33 * v66)) + (v34 * v67)) + (v35 * v68);
        f64 v90 = (((0.0 + (v32 * v70)) + (v33 * v71)) + (v34 * v72)) + (v35 * v73);
        f64 v91 = (((0.0 + (v32 * v75)) + (v33 * v76)) + (v34 * v77)) + (v35 * v78);
        f64 v92 = ((((0.0 + (v64 * v20)) + (v69 * v21)) + (v74 * v22)) + (v79 * v23)) + (1.0e-2 * 1.0);
        f64 v93 = ((((0.0 + (v64 * v24)) + (v69 * v25)) + (v74 * v26)) + (v79 * v27)) + (1.0e-2 * 0.0);
        f64 v94 = ((((0.0 + (v64 * v28)) + (v69 * v29)) + (v74 * v30)) + (v79 * v31)) + (1.0e-2 * 0.0);
        f64 v95 = ((((0.0 + (v64 * v32)) + (v69 * v33)) + (v74 * v34)) + (v79 * v35)) + (1.0e-2 * 0.0);
        f64 v96 = ((((0.0 + (v80 * v20)) + (v81 * v21)) + (v82 * v22)) + (v83 * v23)) + (1.0e-2 * 0.0);
        f64 v97 = ((((0.0 + (v80 * v24)) + (v81 * v25)) + (v82 * v26)) + (v83 * v27)) + (1.0e-2 * 1.0);
        f64 v98 = ((((0.0 + (v80 * v28)) + (v81 * v29)) + (v82 * v30)) + (v83 * v31)) + (1.0e-2 * 0.0);
        f64 v99 = ((((0.0 + (v80 * v32)) + (v81 * v33)) + (v82 * v34)) + (v83 * v35)) + (1.0e-2 * 0.0);
        f64 v100 = ((((0.0 + (v84 * v20)) + (v85 * v21)) + (v86 * v22)) + (v87 * v23)) + (1.0e-2 * 0.0);
        f64 v101 = ((((0.0 + (v84 * v24)) + (v85 * v25)) + (v86 * v26)) + (v87 * v27)) + (1.0e-2 * 0.0);
        f64 v102 = ((((0.0 + (v84 * v28)) + (v85 * v29)) + (v86 * v30)) + (v87 * v31)) + (1.0e-2 * 1.0);
        f64 v103 = ((((0.0 + (v84 * v32)) + (v85 * v33)) + (v86 * v34)) + (v87 * v35)) + (1.0e-2 * 0.0);
        f64 v104 = ((((0.0 + (v88 * v20)) + (v89 * v21)) + (v90 * v22)) + (v91 * v23)) + (1.0e-2 * 0.0);
        f64 v105 = ((((0.0 + (v88 * v24)) + (v89 * v25)) + (v90 * v26)) + (v91 * v27)) + (1.0e-2 * 0.0);
        f64 v106 = ((((0.0 + (v88 * v28)) + (v89 * v29)) + (v90 * v30)) + (v91 * v31)) + (1.0e-2 * 0.0);
        f64 v107 = ((((0.0 + (v88 * v32)) + (v89 * v33)) + (v90 * v34)) + (v91 * v35)) + (1.0e-2 * 1.0);
        // line 98: gain = spread @ sense.T @ np.linalg.inv(sense @ spread @ sense.T + noise)
        f64 v108 = (((0.0 + (v92 * v36)) + (v93 * v37)) + (v94 * v38)) + (v95 * v39);
        f64 v109 = (((0.0 + (v92 * v40)) + (v93 * v41)) + (v94 * v42)) + (v95 * v43);
        f64 v110 = (((0.0 + (v96 * v36)) + (v97 * v37)) + (v98 * v38)) + (v99 * v39);
        f64 v111 = (((0.0 + (v96 * v40)) + (v97 * v41)) + (v98 * v42)) + (v99 * v43);
        f64 v112 = (((0.0 + (v100 * v36)) + (v101 * v37)) + (v102 * v38)) + (v103 * v39);
        f64 v113 = (((0.0 + (v100 * v40)) + (v101 * v41)) + (v102 * v42)) + (v103 * v43);
        f64 v114 = (((0.0 + (v104 * v36)) + (v105 * v37)) + (v106 * v38)) + (v107 * v39);
        f64 v115 = (((0.0 + (v104 * v40)) + (v105 * v41)) + (v106 * v42)) + (v107 * v43);
        f64 v116 = (((0.0 + (v36 * v92)) + (v37 * v96)) + (v38 * v100)) + (v39 * v104);
        f64 v117 = (((0.0 + (v36 * v93)) + (v37 * v97)) + (v38 * v101)) + (v39 * v105);
        f64 v118 = (((0.0 + (v36 * v94)) + (v37 * v98)) + (v38 * v102)) + (v39 * v106);
        f64 v119 = (((0.0 + (v36 * v95)) + (v37 * v99)) + (v38 * v103)) + (v39 * v107);
        f64 v120 = (((0.0 + (v40 * v92)) + (v41 * v96)) + (v42 * v100)) + (v43 * v104);
        f64 v121 = (((0.0 + (v40 * v93)) + (v41 * v97)) + (v42 * v101)) + (v43 * v105);
        f64 v122 = (((0.0 + (v40 * v94)) + (v41 * v98)) + (v42 * v102)) + (v43 * v106);
        f64 v123 = (((0.0 + (v40 * v95)) + (v41 * v99)) + (v42 * v103)) + (v43 * v107);
        f64 v124 = ((((0.0 + (v116 * v36)) + (v117 * v37)) + (v118 * v38)) + (v119 * v39)) + v44;
        own0[0] = v124;
        f64 v125 = ((((0.0 + (v116 * v40)) + (v117 * v41)) + (v118 * v42)) + (v119 * v43)) + v45;
        own0[1] = v125;
        f64 v126 = ((((0.0 + (v120 * v36)) + (v121 * v37)) + (v122 * v38)) + (v123 * v39)) + v46;
        own0[4] = v126;
        own0[5] = ((((0.0 + (v120 * v40)) + (v121 * v41)) + (v122 * v42)) + (v123 * v43)) + v47;
        own0[2] = v48;
        own0[3] = v49;
        own0[6] = 0.0;
        own0[7] = 1.0;
        f64 v127 = v124;
        f64 v128 = absolute_f64(v127);
        i64 v129 = minimum_i64(where_i64((v128 == maximum_f64(v128, absolute_f64(v126))) | (v128 != v128), 0L, 1L), 1L);
        f64 v130 = v125;
        own0[0] = own0[v129 * 4];
        own0[1] = own0[v129 * 4 + 1];
        own0[2] = own0[v129 * 4 + 2];
        own0[3] = own0[v129 * 4 + 3];
        own0[v129 * 4] = v127;
        own0[v129 * 4 + 1] = v130;
        own0[v129 * 4 + 2] = v50;
        own0[v129 * 4 + 3] = v51;
        f64 v131 = own0[0];
        f64 v132 = own0[4] / where_f64(v131 == 0.0, 1.0, v131);
        own0[4] = v132;
        f64 v133 = v132;
        f64 v134 = own0[5] - (v133 * own0[1]);
        own0[5] = v134;
        f64 v135 = own0[6] - (v133 * own0[2]);
        own0[6] = v135;
        f64 v136 = own0[7] - (v133 * own0[3]);
        own0[7] = v136;
        f64 v137 = v134;
        f64 v138 = absolute_f64(v137);
        if (RARELY(!(((1.1368683772161603e-13 * (0.0 + absolute_f64(v132 * own0[1]))) < v138) & (v138 < __builtin_inf())))) {
            return monitor->fail(monitor, 0, 1);
        }
        f64 v139 = v135 / v137;
        own0[6] = v139;
        f64 v140 = v136 / v137;
        own0[7] = v140;
        f64 v141 = own0[1];
        f64 v142 = own0[2] - (v141 * v139);
        own0[2] = v142;
        f64 v143 = own0[3] - (v141 * v140);
        own0[3] = v143;
        f64 v144 = own0[0];
        f64 v145 = absolute_f64(v144);
        if (RARELY(!(((1.1368683772161603e-13 * 0.0) < v145) & (v145 < __builtin_inf())))) {
            return monitor->fail(monitor, 0, 1);
        }
        f64 v146 = v142 / v144;
        own0[2] = v146;
        f64 v147 = v143 / v144;
        own0[3] = v147;
        f64 v148 = v146;
        f64 v149 = v139;
        f64 v150 = (0.0 + (v108 * v148)) + (v109 * v149);
        f64 v151 = v147;
        f64 v152 = v140;
        f64 v153 = (0.0 + (v108 * v151)) + (v109 * v152);
        f64 v154 = (0.0 + (v110 * v148)) + (v111 * v149);
        f64 v155 = (0.0 + (v110 * v151)) + (v111 * v152);
        f64 v156 = (0.0 + (v112 * v148)) + (v113 * v149);
        f64 v157 = (0.0 + (v112 * v151)) + (v113 * v152);
        f64 v158 = (0.0 + (v114 * v148)) + (v115 * v149);
        f64 v159 = (0.0 + (v114 * v151)) + (v115 * v152);
        // line 99: state, spread = state + gain @ (z - sense @ state), spread - gain @ sense @ spread
        f64 v160 = in3[i * 2] - ((((0.0 + (v36 * v56)) + (v37 * v57)) + (v38 * v58)) + (v39 * v59));
        f64 v161 = in3[i * 2 + 1] - ((((0.0 + (v40 * v56)) + (v41 * v57)) + (v42 * v58)) + (v43 * v59));
        f64 v162 = v56 + ((0.0 + (v150 * v160)) + (v153 * v161));
        v0 = v162;
        f64 v163 = v57 + ((0.0 + (v154 * v160)) + (v155 * v161));
        v1 = v163;
        f64 v164 = v58 + ((0.0 + (v156 * v160)) + (v157 * v161));
        v2 = v164;
        f64 v165 = v59 + ((0.0 + (v158 * v160)) + (v159 * v161));
        v3 = v165;
        f64 v166 = (0.0 + (v150 * v36)) + (v153 * v40);
        f64 v167 = (0.0 + (v150 * v37)) + (v153 * v41);
        f64 v168 = (0.0 + (v150 * v38)) + (v153 * v42);
        f64 v169 = (0.0 + (v150 * v39)) + (v153 * v43);
        f64 v170 = (0.0 + (v154 * v36)) + (v155 * v40);
        f64 v171 = (0.0 + (v154 * v37)) + (v155 * v41);
        f64 v172 = (0.0 + (v154 * v38)) + (v155 * v42);
        f64 v173 = (0.0 + (v154 * v39)) + (v155 * v43);
        f64 v174 = (0.0 + (v156 * v36)) + (v157 * v40);
        f64 v175 = (0.0 + (v156 * v37)) + (v157 * v41);
        f64 v176 = (0.0 + (v156 * v38)) + (v157 * v42);
        f64 v177 = (0.0 + (v156 * v39)) + (v157 * v43);
        f64 v178 = (0.0 + (v158 * v36)) + (v159 * v40);
        f64 v179 = (0.0 + (v158 * v37)) + (v159 * v41);
        f64 v180 = (0.0 + (v158 * v38)) + (v159 * v42);
        f64 v181 = (0.0 + (v158 * v39)) + (v159 * v43);
        v4 = v92 - ((((0.0 + (v166 * v92)) + (v167 * v96)) + (v168 * v100)) + (v169 * v104));
        v5 = v93 - ((((0.0 + (v166 * v93)) + (v167 * v97)) + (v168 * v101)) + (v169 * v105));
        v6 = v94 - ((((0.0 + (v166 * v94)) + (v167 * v98)) + (v168 * v102)) + (v169 * v106));
        v7 = v95 - ((((0.0 + (v166 * v95)) + (v167 * v99)) + (v168 * v103)) + (v169 * v107));
        v8 = v96 - ((((0.0 + (v170 * v92)) + (v171 * v96)) + (v172 * v100)) + (v173 * v104));
        v9 = v97 - ((((0.0 + (v170 * v93)) + (v171 * v97)) + (v172 * v101)) + (v173 * v105));
        v10 = v98 - ((((0.0 + (v170 * v94)) + (v171 * v98)) + (v172 * v102)) + (v173 * v106));
        v11 = v99 - ((((0.0 + (v170 * v95)) + (v171 * v99)) + (v172 * v103)) + (v173 * v107));
        v12 = v100 - ((((0.0 + (v174 * v92)) + (v175 * v96)) + (v176 * v100)) + (v177 * v104));
        v13 = v101 - ((((0.0 + (v174 * v93)) + (v175 * v97)) + (v176 * v101)) + (v177 * v105));
        v14 = v102 - ((((0.0 + (v174 * v94)) + (v175 * v98)) + (v176 * v102)) + (v177 * v106));
        v15 = v103 - ((((0.0 + (v174 * v95)) + (v175 * v99)) + (v176 * v103)) + (v177 * v107));
        v16 = v104 - ((((0.0 + (v178 * v92)) + (v179 * v96)) + (v180 * v100)) + (v181 * v104));
        v17 = v105 - ((((0.0 + (v178 * v93)) + (v179 * v97)) + (v180 * v101)) + (v181 * v105));
        v18 = v106 - ((((0.0 + (v178 * v94)) + (v179 * v98)) + (v180 * v102)) + (v181 * v106));
        v19 = v107 - ((((0.0 + (v178 * v95)) + (v179 * v99)) + (v180 * v103)) + (v181 * v107));
        // line 100: path.append(state)
        out0[i * 4] = v162;
        out0[i * 4 + 1] = v163;
        out0[i * 4 + 2] = v164;
        out0[i * 4 + 3] = v165;
    }
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const f64 *)operands[0],
        (const f64 *)operands[1],
        (const f64 *)operands[2],
        (const f64 *)operands[3],
        (f64 *)operands[4],
        (Monitor *)operands[5]);
}
