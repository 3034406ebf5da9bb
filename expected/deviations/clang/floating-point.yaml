- case: [arithmetic/double-int128-casts, arithmetic/float-int128-casts]
  versions: ">=19,<=22"
  build:
    crash: 'error in backend: (unsupported library call operation|Undefined external symbol "")'
  reason: >
    A cast between a floating-point number and a 128-bit integer, in either direction, becomes a
    call to a library that the GPU does not have, and the back end aborts.

- case: device-functions/double-signs-and-classes
  versions: ">=18"
  kind: unimplemented
  apart: [nan]
  build:
    error: {says: "Unresolved extern function '_ZL3nanPKc'"}
  reason: Clang's headers declare nan for device code, but do not define it.

- case: device-functions/float-signs-and-classes
  versions: ">=18"
  kind: unimplemented
  apart: [nanf]
  build:
    error: {says: "Unresolved extern function '_ZL4nanfPKc'"}
  reason: Clang's headers declare nanf for device code, but do not define it.

- case: [device-functions/exhaustive-fast, device-functions/fast-trigonometry]
  versions: ">=21"
  kind: unimplemented
  apart: [__tanhf]
  build:
    error: {says: "(no matching function for call to|reference to __host__ function) '__tanhf'"}
  reason: Clang's headers lack __tanhf, so the name finds only the host's function in glibc.

- case: device-functions/double-bessel-any-order
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  run:
    rows:
      yn/special/run: 0xfff8000000000000 0xfff0000000000000 0x7ff0000000000000 0xfff8000000000000
        0x0000000000000000 0xfff8000000000000
      yn/special/folded: 0xfff8000000000000 0xfff0000000000000 0x7ff0000000000000 0xfff8000000000000
        0x0000000000000000 0xfff8000000000000
  reason: >
    libdevice's yn(2, -0.0) is positive infinity, where its description lists negative infinity for
    both zeros.

- case: device-functions/exhaustive-half-turns-and-roots
  versions: ">=18,<=23"
  run:
    rows:
      sqrtf: tried=4294967296 beyond=360813179
  reason: &sqrt >
    clang does not ask libdevice for a precise root, so sqrtf becomes sqrt.approx.f32 even without
    an option for fast maths.
  report: https://github.com/llvm/llvm-project/issues/131749

- case: device-functions/float-roots
  versions: ">=18,<=23"
  run:
    rows:
      sqrtf/edge/run: 0x3fb504f3 0x1a3504f3 0x3f800000 0x5f7fffff 0x3f7fffff 0x3fffffff 0x1fffffff
        0x40400000 0x400f1bbc
      sqrtf/seeded/run: 0x251432b6 0x502dd5f3 0x25c4e9d2 0x5df694c5 0x5afa5132 0x2c04f4e2 0x3f13b53f
        0x4c329118
  reason: *sqrt
  report: https://github.com/llvm/llvm-project/issues/131749

- case: device-functions/exhaustive-hyperbolic-and-gamma
  versions: ">=19,<=23"
  cuda: ">=12.4,<=12.9"
  run:
    rows:
      tgammaf: tried=4294967296 beyond=128495
  reason: >
    tgammaf is up to 10 ulps away, where 5 are listed. clang fuses a product and a difference in
    libdevice's code that nvcc's PTX leaves apart.

- case: arithmetic/double-builtins
  versions: ">=18,<=23"
  run:
    rows:
      fmod/edge/run: 0x42d0000000000000 0xbff0000000000000 0x3ff0000000000000 0x0000000000000000 0x3ff0000000000000 0xfff0000000000000 0x7ff0000000000000 0x0000000000000000 0xfff8000000000000 0xfff8000000000000 0xc008000000000000 0x7ff8000000000000 0x0000000000000001 0x3fefffffffffffff 0x4000000000000000 0x7fe7ffffffffffff
  reason: >
    The back end computes a remainder from a rounded quotient, which is not exact when the quotient
    is large.

- case: arithmetic/float-builtins
  versions: ">=18,<=23"
  run:
    rows:
      fmod/edge/run: 0xe5400000 0xbf800000 0x3f800000 0x00000000 0x3f800000 0xff800000 0x7f800000 0x00000000 0x7fffffff 0x7fffffff 0xc0400000 0x7fffffff 0x00000002 0x3f7fffff 0x40000000 0x7f3fffff
      fmod/seeded/run: 0x50a7ffec 0xbf578954 0xd401b7f0 0x457fed80 0x4d575970 0xd4d66970 0x3da76450 0x4394a600
  reason: >
    The back end computes a remainder from a rounded quotient, which is not exact when the quotient
    is large.
