// Written by scripts/derive_coefficients.py. Change that script, and run it again.

//@ ln2: f32
#define ln2_$T splat_$T(0x1.62e43p-1f)

//@ ln2_high: f32
#define ln2_high_$T splat_$T(0x1.62e4p-1f)

//@ ln2_low: f32
#define ln2_low_$T splat_$T(0x1.7f7d1cp-20f)

//@ log2e: f32
#define log2e_$T splat_$T(0x1.715476p+0f)

//@ log10e: f32
#define log10e_$T splat_$T(0x1.bcb7b2p-2f)

//@ log10e_low: f32
#define log10e_low_$T splat_$T(-0x1.5b235ep-27f)

//@ two_thirds: f32
#define two_thirds_$T splat_$T(0x1.555556p-1f)

//@ two_thirds_low: f32
#define two_thirds_low_$T splat_$T(-0x1.555556p-26f)

//@ sqrt2: f32
#define sqrt2_$T splat_$T(0x1.6a09e6p+0f)

//@ pi: f32
#define pi_$T splat_$T(0x1.921fb6p+1f)

//@ inverse_pi: f32
#define inverse_pi_$T splat_$T(0x1.45f306p-2f)

//@ pi_high: f32
#define pi_high_$T splat_$T(0x1.921fb4p+1f)

//@ pi_low: f32
#define pi_low_$T splat_$T(0x1.4442dp-23f)

//@ pi_lowest: f32
#define pi_lowest_$T splat_$T(0x1.84698ap-47f)

//@ exp_series: f32
// exp(r) = 1 + r p(r)
INLINE $T exp_series_$T($T x) {
    $T p = splat_$T(0x1.0f9722p-7f);
    p = fma_$T(p, x, splat_$T(0x1.573bb4p-5f));
    p = fma_$T(p, x, splat_$T(0x1.555a8cp-3f));
    p = fma_$T(p, x, splat_$T(0x1.fffdc2p-2f));
    p = fma_$T(p, x, splat_$T(0x1.fffff6p-1f));
    return p;
}

//@ exp_step_series: f32
// exp(r) = 1 + r p(r)
INLINE $T exp_step_series_$T($T x) {
    $T p = splat_$T(0x1.000054p-1f);
    p = fma_$T(p, x, splat_$T(0x1.0000f6p+0f));
    return p;
}

//@ exp2_series: f32
// exp2(r) = 1 + r p(r)
INLINE $T exp2_series_$T($T x) {
    $T square = x * x;
    $T p = fma_$T(splat_$T(0x1.416d76p-13f), x, splat_$T(0x1.5f082ap-10f));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.3b2ddep-7f), x, splat_$T(0x1.c6af7cp-5f)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.ebfbdcp-3f), x, splat_$T(0x1.62e43p-1f)));
    return p;
}

//@ expm1_series: f32
// expm1(r) = r + r^2 p(r)
INLINE $T expm1_series_$T($T x) {
    $T p = splat_$T(0x1.6b9ccp-10f);
    p = fma_$T(p, x, splat_$T(0x1.12255ap-7f));
    p = fma_$T(p, x, splat_$T(0x1.5556f2p-5f));
    p = fma_$T(p, x, splat_$T(0x1.5554b4p-3f));
    p = fma_$T(p, x, splat_$T(0x1.fffffep-2f));
    return p;
}

//@ sinh_series: f32
// sinh(r) = r + r^3 p(r^2)
INLINE $T sinh_series_$T($T x) {
    $T p = splat_$T(0x1.1227b6p-7f);
    p = fma_$T(p, x, splat_$T(0x1.5554bp-3f));
    return p;
}

//@ cosh_series: f32
// cosh(r) = 1 + r^2 p(r^2)
INLINE $T cosh_series_$T($T x) {
    $T p = splat_$T(0x1.6d4f3ep-10f);
    p = fma_$T(p, x, splat_$T(0x1.5554e6p-5f));
    p = fma_$T(p, x, splat_$T(0x1p-1f));
    return p;
}

//@ tanh_series: f32
// tanh(r) = r + r^3 p(r^2)
INLINE $T tanh_series_$T($T x) {
    $T p = splat_$T(0x1.0c804ap-3f);
    p = fma_$T(p, x, splat_$T(-0x1.554fecp-2f));
    return p;
}

//@ log_series: f32
// log((1 + s) / (1 - s)) = 2 s + s^3 p(s^2)
INLINE $T log_series_$T($T x) {
    $T p = splat_$T(0x1.31e356p-2f);
    p = fma_$T(p, x, splat_$T(0x1.995ec6p-2f));
    p = fma_$T(p, x, splat_$T(0x1.55557ap-1f));
    return p;
}

//@ log_tail_series: f32
// log((1 + s) / (1 - s)) = 2 s + 2/3 s^3 + s^5 p(s^2)
INLINE $T log_tail_series_$T($T x) {
    $T p = splat_$T(0x1.dfa4dep-3f);
    p = fma_$T(p, x, splat_$T(0x1.245274p-2f));
    p = fma_$T(p, x, splat_$T(0x1.999ap-2f));
    return p;
}

//@ sin_series: f32
// sin(r) = r + r^3 p(r^2)
INLINE $T sin_series_$T($T x) {
    $T p = splat_$T(0x1.5d9c94p-19f);
    p = fma_$T(p, x, splat_$T(-0x1.9f6e82p-13f));
    p = fma_$T(p, x, splat_$T(0x1.110ed2p-7f));
    p = fma_$T(p, x, splat_$T(-0x1.55554cp-3f));
    return p;
}

//@ cot_series: f32
// r cot(r) = 1 + r^2 p(r^2)
INLINE $T cot_series_$T($T x) {
    $T p = splat_$T(-0x1.054434p-12f);
    p = fma_$T(p, x, splat_$T(-0x1.12a088p-9f));
    p = fma_$T(p, x, splat_$T(-0x1.6c2a4p-6f));
    p = fma_$T(p, x, splat_$T(-0x1.55554p-2f));
    return p;
}

//@ arcsin_series: f32
// arcsin(r) = r + r^3 p(r^2)
INLINE $T arcsin_series_$T($T x) {
    $T p = splat_$T(0x1.595c84p-5f);
    p = fma_$T(p, x, splat_$T(0x1.8c3df8p-6f));
    p = fma_$T(p, x, splat_$T(0x1.747bcp-5f));
    p = fma_$T(p, x, splat_$T(0x1.330204p-4f));
    p = fma_$T(p, x, splat_$T(0x1.5555c8p-3f));
    return p;
}

//@ arctan_series: f32
// arctan(r) = r + r^3 p(r^2)
INLINE $T arctan_series_$T($T x) {
    $T square = x * x;
    $T p = splat_$T(0x1.7ebaa6p-9f);
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.0c204ep-6f), x, splat_$T(0x1.61f44p-5f)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.35529ep-4f), x, splat_$T(0x1.b4df3ap-4f)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.230a9cp-3f), x, splat_$T(0x1.9978ecp-3f)));
    return fma_$T(p, x, splat_$T(-0x1.5554dcp-2f));
}

//@ erf_series: f32
// -log(erfc(a)) = a + a p(a)
INLINE $T erf_series_$T($T x) {
    $T square = x * x;
    $T p = splat_$T(0x1.4e0d72p-15f);
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.890b3ap-12f), x, splat_$T(0x1.43ff7p-10f)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.d71722p-13f), x, splat_$T(-0x1.3cbf46p-6f)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.a523bep-4f), x, splat_$T(0x1.45f29p-1f)));
    return fma_$T(p, x, splat_$T(0x1.06ebaep-3f));
}

//@ exp_table: f32
#if HAS_AVX512
static const $T exp_table_$T[1][2] = {
    {{0x1p+0f, 0x1.059b0ep+0f, 0x1.0b5586p+0f, 0x1.11301ep+0f, 0x1.172b84p+0f, 0x1.1d4874p+0f, 0x1.2387a6p+0f,
      0x1.29e9ep+0f, 0x1.306fep+0f, 0x1.371a74p+0f, 0x1.3dea64p+0f, 0x1.44e086p+0f, 0x1.4bfdaep+0f,
      0x1.5342b6p+0f, 0x1.5ab07ep+0f, 0x1.6247ecp+0f}, {0x1.6a09e6p+0f, 0x1.71f75ep+0f, 0x1.7a1148p+0f,
      0x1.82589ap+0f, 0x1.8ace54p+0f, 0x1.93737cp+0f, 0x1.9c4918p+0f, 0x1.a5503cp+0f, 0x1.ae89fap+0f,
      0x1.b7f77p+0f, 0x1.c199bep+0f, 0x1.cb720ep+0f, 0x1.d5818ep+0f, 0x1.dfc974p+0f, 0x1.ea4afap+0f,
      0x1.f50766p+0f}},
};
#endif

//@ erf_table: f32
#if HAS_AVX512
static const $T erf_table_$T[5][2] = {
    {{0x0p+0f, 0x1.1f5e1ap-3f, 0x1.1af54ep-2f, 0x1.9dd0d2p-2f, 0x1.0a7ef6p-1f, 0x1.3f196ep-1f, 0x1.6c1c98p-1f,
      0x1.91724ap-1f, 0x1.af767ap-1f, 0x1.c6dad2p-1f, 0x1.d8865ep-1f, 0x1.e5768cp-1f, 0x1.eea556p-1f,
      0x1.f4f694p-1f, 0x1.f92d08p-1f, 0x1.fbe61ep-1f}, {0x1.fd9ae2p-1f, 0x1.fea422p-1f, 0x1.ff4048p-1f,
      0x1.ff996p-1f, 0x1.ffcaa8p-1f, 0x1.ffe514p-1f, 0x1.fff2dp-1f, 0x1.fff9bap-1f, 0x1.fffd1ap-1f,
      0x1.fffeb4p-1f, 0x1.ffff7p-1f, 0x1.ffffc4p-1f, 0x1.ffffe8p-1f, 0x1.fffff6p-1f, 0x1.fffffcp-1f,
      0x1p+0f}},
    {{0x1.20dd74p+0f, 0x1.1c62f4p+0f, 0x1.0f5d1p+0f, 0x1.f5f0c6p-1f, 0x1.c1efcap-1f, 0x1.86e96ep-1f,
      0x1.492e4cp-1f, 0x1.0cab6cp-1f, 0x1.a91206p-2f, 0x1.45e9bp-2f, 0x1.e4654ep-3f, 0x1.5ce5aap-3f,
      0x1.e72384p-4f, 0x1.499d4ap-4f, 0x1.b0552p-5f, 0x1.12ce96p-5f}, {0x1.529b5cp-6f, 0x1.9461dp-7f,
      0x1.d41362p-8f, 0x1.0690e2p-8f, 0x1.1d821ep-9f, 0x1.2ce742p-10f, 0x1.335f0ep-11f, 0x1.305164p-12f,
      0x1.240658p-13f, 0x1.0f9b3p-14f, 0x1.e9af92p-16f, 0x1.abdap-17f, 0x1.6a52dp-18f, 0x1.29640cp-19f,
      0x1.d92b42p-21f, 0x0p+0f}},
    {{0x1.6f34b4p-16f, -0x1.1c6028p-3f, -0x1.0f5cap-2f, -0x1.78748ap-2f, -0x1.c1efa8p-2f, -0x1.e8a3b8p-2f,
      -0x1.edc556p-2f, -0x1.d62bf6p-2f, -0x1.a912p-2f, -0x1.6ea6cap-2f, -0x1.2ebf48p-2f, -0x1.dfbbbp-3f,
      -0x1.6d5abp-3f, -0x1.0bcfdcp-3f, -0x1.7a4aa2p-4f, -0x1.01a1ccp-4f}, {-0x1.529bap-5f, -0x1.ada85ep-6f,
      -0x1.074b4p-6f, -0x1.37cc9p-7f, -0x1.64e368p-8f, -0x1.8af082p-9f, -0x1.a6a3f2p-10f, -0x1.b57694p-11f,
      -0x1.b60b4ep-12f, -0x1.a86498p-13f, -0x1.8de0e4p-14f, -0x1.690258p-15f, -0x1.3d0ae4p-16f,
      -0x1.0d850ap-17f, -0x1.bb9cfcp-19f, 0x0p+0f}},
    {{-0x1.826988p-2f, -0x1.6edab4p-2f, -0x1.3c32dcp-2f, -0x1.e09162p-3f, -0x1.2be6bap-3f, -0x1.c93422p-5f,
      0x1.b27e32p-6f, 0x1.7b4bd8p-4f, 0x1.1ab1dcp-3f, 0x1.4c14fep-3f, 0x1.56a42ep-3f, 0x1.4325f6p-3f,
      0x1.1c04cp-3f, 0x1.d65876p-4f, 0x1.716a2ep-4f, 0x1.1477cep-4f}, {0x1.8b90a6p-5f, 0x1.0f2404p-5f,
      0x1.64c946p-6f, 0x1.c34194p-7f, 0x1.129806p-7f, 0x1.41d8c2p-8f, 0x1.6b920ap-9f, 0x1.8c121ap-10f,
      0x1.a0501p-11f, 0x1.a66698p-12f, 0x1.9dd97ep-13f, 0x1.87ab7cp-14f, 0x1.662894p-15f, 0x1.3c8838p-16f,
      0x1.0e6c2cp-17f, 0x0p+0f}},
    {{0x1.61f7d2p-6f, 0x1.125938p-4f, 0x1.02a69p-3f, 0x1.54950ep-3f, 0x1.764486p-3f, 0x1.69004ap-3f,
      0x1.343df2p-3f, 0x1.cc6d8ep-4f, 0x1.1bbab2p-4f, 0x1.ca9d7ep-6f, -0x1.8b7b32p-8f, -0x1.f23594p-6f,
      -0x1.6c524ap-5f, -0x1.968e66p-5f, -0x1.8994ccp-5f, -0x1.5a08dap-5f}, {-0x1.1a273ap-5f, -0x1.b018aap-6f,
      -0x1.38fa4cp-6f, -0x1.af0538p-7f, -0x1.1b210ap-7f, -0x1.63cb5cp-8f, -0x1.ac7a14p-9f, -0x1.ef3cccp-10f,
      -0x1.130d9p-10f, -0x1.25df92p-11f, -0x1.2e4c18p-12f, -0x1.2b8f88p-13f, -0x1.1e26bap-14f,
      -0x1.079e5ap-15f, -0x1.d4a946p-17f, 0x0p+0f}},
};
#endif

//@ ln2: f64
#define ln2_$T splat_$T(0x1.62e42fefa39efp-1)

//@ ln2_high: f64
#define ln2_high_$T splat_$T(0x1.62e42fefa4p-1)

//@ ln2_low: f64
#define ln2_low_$T splat_$T(-0x1.8432a1b0e2634p-43)

//@ log2e: f64
#define log2e_$T splat_$T(0x1.71547652b82fep+0)

//@ log10e: f64
#define log10e_$T splat_$T(0x1.bcb7b1526e50ep-2)

//@ log10e_low: f64
#define log10e_low_$T splat_$T(0x1.95355baaafad3p-57)

//@ two_thirds: f64
#define two_thirds_$T splat_$T(0x1.5555555555555p-1)

//@ two_thirds_low: f64
#define two_thirds_low_$T splat_$T(0x1.5555555555555p-55)

//@ sqrt2: f64
#define sqrt2_$T splat_$T(0x1.6a09e667f3bcdp+0)

//@ pi: f64
#define pi_$T splat_$T(0x1.921fb54442d18p+1)

//@ inverse_pi: f64
#define inverse_pi_$T splat_$T(0x1.45f306dc9c883p-2)

//@ pi_high: f64
#define pi_high_$T splat_$T(0x1.921fb54442d18p+1)

//@ pi_low: f64
#define pi_low_$T splat_$T(0x1.1a62633145c06p-53)

//@ pi_lowest: f64
#define pi_lowest_$T splat_$T(0x1.c1cd129024e09p-106)

//@ exp_series: f64
// exp(r) = 1 + r p(r)
INLINE $T exp_series_$T($T x) {
    $T square = x * x;
    $T p = fma_$T(splat_$T(0x1.ad9b5588d6985p-26), x, splat_$T(0x1.28adc21d08e23p-22));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.71df111e3687p-19), x, splat_$T(0x1.a01999ac4f6f7p-16)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.a01a013537cp-13), x, splat_$T(0x1.6c16c18456e95p-10)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.11111111252cfp-7), x, splat_$T(0x1.5555555550742p-5)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.5555555555508p-3), x, splat_$T(0x1.000000000000ap-1)));
    return fma_$T(p, x, splat_$T(0x1p+0));
}

//@ exp_step_series: f64
// exp(r) = 1 + r p(r)
INLINE $T exp_step_series_$T($T x) {
    $T square = x * x;
    $T p = fma_$T(splat_$T(0x1.6c1598804df8ap-10), x, splat_$T(0x1.11126ed386995p-7));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.5555555820f04p-5), x, splat_$T(0x1.5555555405ea1p-3)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.fffffffffffc1p-2), x, splat_$T(0x1.000000000000ap+0)));
    return p;
}

//@ exp2_series: f64
// exp2(r) = 1 + r p(r)
INLINE $T exp2_series_$T($T x) {
    $T square = x * x;
    $T p = fma_$T(splat_$T(0x1.e80eb77680807p-32), x, splat_$T(0x1.e611a10bde6fap-28));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.b5260dbe1ce6p-24), x, splat_$T(0x1.62bfcdde1319fp-20)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.ffcbfbf8bb33cp-17), x, splat_$T(0x1.4309130c0139fp-13)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.5d87fe78b3bb3p-10), x, splat_$T(0x1.3b2ab6fba11f5p-7)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.c6b08d704a0d4p-5), x, splat_$T(0x1.ebfbdff82c59cp-3)));
    return fma_$T(p, x, splat_$T(0x1.62e42fefa39efp-1));
}

//@ expm1_series: f64
// expm1(r) = r + r^2 p(r)
INLINE $T expm1_series_$T($T x) {
    $T square = x * x;
    $T p = fma_$T(splat_$T(0x1.1f2a156b79f3bp-29), x, splat_$T(0x1.af5d45e036996p-26));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.27e502ac2c703p-22), x, splat_$T(0x1.71ddf922fe366p-19)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.a01a0199be328p-16), x, splat_$T(0x1.a01a01af9e7eep-13)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.6c16c16c174cp-10), x, splat_$T(0x1.111111110f713p-7)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.5555555555558p-5), x, splat_$T(0x1.5555555555559p-3)));
    return fma_$T(p, x, splat_$T(0x1p-1));
}

//@ sinh_series: f64
// sinh(r) = r + r^3 p(r^2)
INLINE $T sinh_series_$T($T x) {
    $T p = splat_$T(0x1.af6027bf9303cp-26);
    p = fma_$T(p, x, splat_$T(0x1.71ddf79881d15p-19));
    p = fma_$T(p, x, splat_$T(0x1.a01a01b026d82p-13));
    p = fma_$T(p, x, splat_$T(0x1.111111110f621p-7));
    p = fma_$T(p, x, splat_$T(0x1.5555555555559p-3));
    return p;
}

//@ cosh_series: f64
// cosh(r) = 1 + r^2 p(r^2)
INLINE $T cosh_series_$T($T x) {
    $T p = splat_$T(0x1.28afb937e76cp-22);
    p = fma_$T(p, x, splat_$T(0x1.a0199750bfb5bp-16));
    p = fma_$T(p, x, splat_$T(0x1.6c16c18550f8p-10));
    p = fma_$T(p, x, splat_$T(0x1.555555555022cp-5));
    p = fma_$T(p, x, splat_$T(0x1.000000000000bp-1));
    return p;
}

//@ tanh_series: f64
// tanh(r) = r + r^3 p(r^2)
INLINE $T tanh_series_$T($T x) {
    $T square = x * x;
    $T p = fma_$T(splat_$T(0x1.c37d726d0088dp-9), x, splat_$T(-0x1.223c538a85b12p-7));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.664ec95e8c8a2p-6), x, splat_$T(-0x1.ba1ba115fc544p-5)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.11111110e0528p-3), x, splat_$T(-0x1.55555555554bbp-2)));
    return p;
}

//@ log_series: f64
// log((1 + s) / (1 - s)) = 2 s + s^3 p(s^2)
INLINE $T log_series_$T($T x) {
    $T square = x * x;
    $T p = splat_$T(0x1.2f13f50ca9bc3p-3);
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.39a05d4f0aa3p-3), x, splat_$T(0x1.74664b9a2d73cp-3)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.c71c51cfe71d1p-3), x, splat_$T(0x1.2492494231e6ap-2)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.999999997f9a1p-2), x, splat_$T(0x1.5555555555593p-1)));
    return p;
}

//@ log_tail_series: f64
// log((1 + s) / (1 - s)) = 2 s + 2/3 s^3 + s^5 p(s^2)
INLINE $T log_tail_series_$T($T x) {
    $T square = x * x;
    $T p = splat_$T(0x1.0e5171f6dedb4p-3);
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.0f7e6128fd3f6p-3), x, splat_$T(0x1.3b1efc3288dp-3)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.745ce98dcc169p-3), x, splat_$T(0x1.c71c722e53577p-3)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.2492492457362p-2), x, splat_$T(0x1.9999999999b35p-2)));
    return p;
}

//@ sin_series: f64
// sin(r) = r + r^3 p(r^2)
INLINE $T sin_series_$T($T x) {
    $T square = x * x;
    $T p = splat_$T(0x1.88326e2f5b871p-49);
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.ae4382c1b2b96p-41), x, splat_$T(0x1.6123cd02701ecp-33)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.ae6454d4673e6p-26), x, splat_$T(0x1.71de3a52a0a08p-19)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.a01a01a014d6ep-13), x, splat_$T(0x1.11111111110c8p-7)));
    return fma_$T(p, x, splat_$T(-0x1.5555555555555p-3));
}

//@ cot_series: f64
// r cot(r) = 1 + r^2 p(r^2)
INLINE $T cot_series_$T($T x) {
    $T square = x * x;
    $T p = fma_$T(splat_$T(-0x1.aed25f2e93051p-29), x, splat_$T(-0x1.67c9a130b3cccp-26));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.d8f6e5217976p-23), x, splat_$T(-0x1.2270db2aa15f8p-19)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.66a97e9d9869p-16), x, splat_$T(-0x1.bbd7763b01cdfp-13)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.1566abc4a1e9ap-9), x, splat_$T(-0x1.6c16c16c0fdecp-6)));
    return fma_$T(p, x, splat_$T(-0x1.5555555555572p-2));
}

//@ arcsin_series: f64
// arcsin(r) = r + r^3 p(r^2)
INLINE $T arcsin_series_$T($T x) {
    $T square = x * x;
    $T p = splat_$T(0x1.056e5fd54bfa5p-5);
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.09d64d7158008p-6), x, splat_$T(0x1.3ff6ed3f507d9p-6)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.abcba41321c15p-8), x, splat_$T(0x1.8ec377bc2c86dp-7)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.c6fdacebe939fp-7), x, splat_$T(0x1.1c6be2cb22c89p-6)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.6e89f42b9c81p-6), x, splat_$T(0x1.f1c72c39d48f1p-6)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.6db6db4278069p-5), x, splat_$T(0x1.333333336e831p-4)));
    return fma_$T(p, x, splat_$T(0x1.555555555539p-3));
}

//@ arctan_series: f64
// arctan(r) = r + r^3 p(r^2)
INLINE $T arctan_series_$T($T x) {
    $T square = x * x;
    $T p = splat_$T(0x1.b9cfa35562e21p-17);
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.3deb515dcd96bp-13), x, splat_$T(0x1.b2850557a23b8p-11)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.7936b8da5527dp-9), x, splat_$T(0x1.d6c31a983b999p-8)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.c6e5bc8da1d26p-7), x, splat_$T(0x1.67e462c506c78p-6)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.e9b38ce867affp-6), x, splat_$T(0x1.2c188e8e8a37cp-5)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.59997cfa3b805p-5), x, splat_$T(0x1.82d6e68f3167bp-5)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.ae5d4df4f31f1p-5), x, splat_$T(0x1.e1bb6571f9dd5p-5)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.110e4bbc47164p-4), x, splat_$T(0x1.3b1365f0e5c28p-4)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.745d119fe2743p-4), x, splat_$T(0x1.c71c717ef91afp-4)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.249249237b91dp-3), x, splat_$T(0x1.9999999995495p-3)));
    return fma_$T(p, x, splat_$T(-0x1.5555555555525p-2));
}

//@ erf_series: f64
// -log(erfc(a)) = a + a p(a)
INLINE $T erf_series_$T($T x) {
    $T square = x * x;
    $T p = fma_$T(splat_$T(0x1.a9f81dd341317p-47), x, splat_$T(-0x1.0c338b634397cp-41));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.33768da8c756cp-37), x, splat_$T(-0x1.a4d38c1722e16p-34)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.7751502687b87p-31), x, splat_$T(-0x1.b2a291edbae07p-29)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.0ccad30f0d34cp-27), x, splat_$T(0x1.1af1e9c3448dep-27)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.751632ee79026p-23), x, splat_$T(0x1.c9ed7c44e5b7dp-21)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.45f3e03b87325p-19), x, splat_$T(0x1.de389bf0cab76p-19)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.777c47c9ee01cp-19), x, splat_$T(-0x1.ebfd9e527672fp-16)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.0da7cddf571ffp-14), x, splat_$T(0x1.b37303613643ap-16)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.3568253a203f4p-11), x, splat_$T(0x1.bca6c268c412ap-10)));
    p = fma_$T(p, square, fma_$T(splat_$T(-0x1.b6b6d4b5399d4p-13), x, splat_$T(-0x1.3966858878bd7p-6)));
    p = fma_$T(p, square, fma_$T(splat_$T(0x1.a4f4e2a1944d4p-4), x, splat_$T(0x1.45f306dc9c989p-1)));
    return fma_$T(p, x, splat_$T(0x1.06eba8214db66p-3));
}

//@ exp_table: f64
#if HAS_AVX512
static const $T exp_table_$T[1][2] = {
    {{0x1p+0, 0x1.0b5586cf9890fp+0, 0x1.172b83c7d517bp+0, 0x1.2387a6e756238p+0, 0x1.306fe0a31b715p+0,
      0x1.3dea64c123422p+0, 0x1.4bfdad5362a27p+0, 0x1.5ab07dd485429p+0}, {0x1.6a09e667f3bcdp+0,
      0x1.7a11473eb0187p+0, 0x1.8ace5422aa0dbp+0, 0x1.9c49182a3f09p+0, 0x1.ae89f995ad3adp+0,
      0x1.c199bdd85529cp+0, 0x1.d5818dcfba487p+0, 0x1.ea4afa2a490dap+0}},
};
#endif

//@ erf_table: f64
#if HAS_AVX512
static const $T erf_table_$T[14][2] = {
    {{0x0p+0, 0x1.ad68966569a87p-2, 0x1.762870f720c6fp-1, 0x1.ce1962c0e0d8bp-1, 0x1.f21c9f12f0677p-1,
      0x1.fd0f5317f582fp-1, 0x1.ff87b1913e853p-1, 0x1.fff18ebe2b0e1p-1}, {0x1.fffeb3ebb267bp-1,
      0x1.ffffe9bf4098cp-1, 0x1.fffffee3cc32cp-1, 0x1.fffffff57632dp-1, 0x1.ffffffffb5be5p-1,
      0x1.fffffffffe7cp-1, 0x1.fffffffffffa2p-1, 0x1.fffffffffffffp-1}},
    {{0x1.20dd750429b6dp+0, 0x1.eff8c4b1375dbp-1, 0x1.39ccc1b136d5ap-1, 0x1.24a55399ea239p-2,
      0x1.92470a61b6965p-4, 0x1.978ae8b55ce1bp-6, 0x1.30499b503957fp-8, 0x1.4ee1429bf7ccp-11},
      {0x1.0f9e1b4dd36ep-14, 0x1.44ba864670881p-18, 0x1.1e1e857adc551p-22, 0x1.7397c5a66e2fcp-27,
      0x1.63ac6b4edcbf8p-32, 0x1.f5cc77180acfbp-38, 0x1.04e15ecc8a379p-43, 0x1.8fd4e018fe412p-50}},
    {{0x1.9612dc4280001p-46, -0x1.837a59aa73409p-2, -0x1.ea4feea4e5ae7p-2, -0x1.56f1bdf85e61bp-2,
      -0x1.3a47801c56a5p-3, -0x1.8dfda7411cb51p-5, -0x1.649642020334ep-7, -0x1.c9d7f9113cc26p-10},
      {-0x1.a8670aa99a515p-13, -0x1.1d67f003e9123p-16, -0x1.1769ce59fba5ap-20, -0x1.8f2c0951c5673p-25,
      -0x1.a0ce0dc04964fp-30, -0x1.3e864998440c7p-35, -0x1.64ac1f99e2849p-41, -0x1.24d86a203c157p-47}},
    {{-0x1.812746b04fc8cp-2, -0x1.cb7bf78e2dd2ap-3, 0x1.715e5953435a9p-5, 0x1.54c0d66d776cdp-3,
      0x1.0453f90d3bd7fp-3, 0x1.c24b2053e3386p-5, 0x1.fa73d7eb1b72cp-7, 0x1.85661421616d4p-9},
      {0x1.a3737e2a2f183p-12, 0x1.40ee07ac5047ap-15, 0x1.5fe5d4756145ep-19, 0x1.161fb53919fd6p-23,
      0x1.3e380dd74b2a3p-28, 0x1.085b86615dccbp-33, 0x1.3fa8302a014fap-39, 0x1.19d11fe93df1p-45}},
    {{0x1.2066c84c82fa7p-31, 0x1.5c0fc7760ea87p-3, 0x1.22cdbdb4cf882p-3, 0x1.cf82bac1b2769p-7,
      -0x1.8a7c6a2396a3fp-5, -0x1.33137b26e0fb1p-5, -0x1.daa3005c2a017p-7, -0x1.c812e602ca486p-9},
      {-0x1.24544f02d7e35p-11, -0x1.02488b68b49a1p-14, -0x1.405da04839db5p-18, -0x1.1a2239f455e7ep-22,
      -0x1.638bc50337f36p-27, -0x1.42569952b426bp-32, -0x1.a62b70f760d74p-38, -0x1.909da747288a3p-44}},
    {{0x1.ce2f1aae2dee8p-4, 0x1.4dd7b2cdd664p-5, -0x1.da50ae54acd98p-5, -0x1.cf38b99964503p-5,
      -0x1.075c088051ef8p-7, 0x1.a342ba0e7b637p-7, 0x1.250942c312629p-7, 0x1.7e02d8bc345f8p-9},
      {0x1.2e7e763d3e462p-11, 0x1.3b124fb17df86p-14, 0x1.bfc96a926b995p-18, 0x1.bb32ded20ece7p-22,
      0x1.35753ad88a7fap-26, 0x1.338c499af5a83p-31, 0x1.b5c61960e5a7bp-37, 0x1.c055e035134cp-43}},
    {{0x1.943631decc794p-21, -0x1.9ebc1ddefd984p-5, -0x1.75578f4c8c1p-6, 0x1.2c1727065b075p-6,
      0x1.16f9c9c7da98dp-6, 0x1.b4bbc4f06a949p-10, -0x1.997578d1f30b5p-9, -0x1.c52293956ec41p-10},
      {-0x1.da496e4c6296ep-12, -0x1.2c5950450c173p-14, -0x1.f19ff60c24ed5p-18, -0x1.17c6eecd0bc1dp-21,
      -0x1.b41f311408c34p-26, -0x1.dd9c475ddff8cp-31, -0x1.72de1f13cfd76p-36, -0x1.9b1e8fe1d8ffp-42}},
    {{-0x1.b8672244b5cc2p-6, -0x1.099777a26c717p-8, 0x1.35331b6ca5ad2p-6, 0x1.e06b84788b87dp-8,
      -0x1.74c2fc9114be1p-8, -0x1.04937e801d477p-8, -0x1.3903dbcaaf08ap-15, 0x1.583413ac8d072p-11},
      {0x1.176cf659fe473p-12, 0x1.c5586b3714093p-15, 0x1.c0c4db866a9dp-18, 0x1.22b6eec471363p-21,
      0x1.fe694c7a3bd51p-26, 0x1.35de343142e75p-30, 0x1.07aeb513067e9p-35, 0x1.3d71152a094dp-41}},
    {{0x1.61964b4cc4aa5p-13, 0x1.7074854a2e70bp-7, 0x1.39c833ac3d334p-10, -0x1.8df7e794ad96ep-8,
      -0x1.760c74dd6e8f2p-10, 0x1.9f5a28826bb55p-10, 0x1.6a6d8a78969a8p-11, -0x1.48c1d771c01d1p-14},
      {-0x1.d2ac75027f10cp-14, -0x1.0dba1d92eddf1p-15, -0x1.4b9deb2480412p-18, -0x1.f8ada00a4ca3cp-22,
      -0x1.f8afd46f9a00fp-26, -0x1.56387fa3e7742p-30, -0x1.40c784eadfffbp-35, -0x1.a4f9fe59f9722p-41}},
    {{0x1.f9be180453b1bp-9, -0x1.8a621c56a41abp-13, -0x1.fc3721df83cdp-9, 0x1.471d7ef460374p-13,
      0x1.a3cdb5443ddf7p-10, 0x1.6656862952fddp-14, -0x1.71ebcd4c913f4p-12, -0x1.4fa98eb1269f2p-14},
      {0x1.aafde3980402fp-16, 0x1.ea4b9825fb722p-17, 0x1.9133d3f42001p-19, 0x1.70d763615542fp-22,
      0x1.aa778febd09b6p-26, 0x1.45eea3174e9cap-30, 0x1.528fc95375811p-35, 0x1.e66e62b8dad5ap-41}},
    {{0x1.deab1e177c729p-8, -0x1.040e913411a5fp-9, 0x1.9bf64b71f85b7p-12, 0x1.116885b67932bp-10,
      -0x1.02ad84b179c43p-12, -0x1.4a606d842af38p-12, 0x1.642d773c396ecp-15, 0x1.e412bc4c955e1p-15},
      {0x1.0407c0b57c25cp-18, -0x1.31e83511d8ceap-18, -0x1.87177d8268669p-20, -0x1.c67595153c4aap-23,
      -0x1.35f68625a09b8p-26, -0x1.0df18d91d5547p-30, -0x1.38cb707c235d9p-35, -0x1.ee2db6210f327p-41}},
    {{-0x1.a3ecf228d9a7dp-6, 0x1.679533b14795ep-13, 0x1.2f630e66c8442p-11, -0x1.03ae8140ee0cp-12,
      -0x1.928d4b9033fap-13, 0x1.9a8f71181f25fp-14, 0x1.4c7f16813a785p-15, -0x1.058f776384313p-16},
      {-0x1.ab4267fdd4ad6p-18, 0x1.1870c1b9530e6p-21, 0x1.24ec94406852dp-21, 0x1.d4be6613e9839p-24,
      0x1.84e3883c6dcc7p-27, 0x1.87f58ef393bcp-31, 0x1.ff6ad9476ba89p-36, 0x1.bf17efef59b8p-41}},
    {{0x1.8b7e38323f78p-5, 0x1.2aba70569dda9p-12, -0x1.14146abdf238ap-13, -0x1.c9283409c0adbp-14,
      0x1.678b4ce661ae9p-14, 0x1.10e8508079622p-16, -0x1.6b011d88e31f3p-16, -0x1.d77e4bfaadc79p-20},
      {0x1.6b12736d5e9b2p-19, 0x1.a9aced08cedc8p-22, -0x1.1c398eeeec01dp-23, -0x1.8f7bb43e1015ap-25,
      -0x1.adad132e28857p-28, -0x1.034bcdb2ff509p-31, -0x1.8652361b4211ep-36, -0x1.7fa71da929a16p-41}},
    {{-0x1.5032d371f3f79p-5, -0x1.4765737184b78p-15, -0x1.10f7708944a0cp-14, 0x1.bf4a5e9760627p-15,
      0x1.a63bc04f79fcfp-18, -0x1.33d5399fa82b1p-16, 0x1.23ed896901f4ep-19, 0x1.82f253cb32dc6p-19},
      {-0x1.a882909fc136cp-22, -0x1.2f9a8a0b20cdep-22, 0x1.5e8007f33284ep-29, 0x1.02dc1d1e599c8p-26,
      0x1.88e92ded3d1d3p-29, 0x1.2160b509ad533p-32, 0x1.f937dcfb6421dp-37, 0x1.13b7e56667839p-41}},
};
#endif
