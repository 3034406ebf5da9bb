# Where clang is known to depart from a case.

- case: execution-spaces/defaulted-annotation
  versions: ">=18"
  kind: unimplemented
  build:
    error: {diagnostic: device-call-from-host, at: on-host, naming: Counter}
  reason: >
    clang honours the annotation that the guide says is ignored, so the host cannot use the
    constructor.

- case: execution-spaces/dynamic-cast-in-device-code
  versions: ">=18"
  kind: undiagnosed
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: __dynamic_cast}
  reason: clang compiles the cast to a library call, which ptxas then misses, naming no source line.

- case: execution-spaces/implicit-virtual-destructor
  versions: ">=19"
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: _ZdlPvm}
  promise: >-
    ISO C++, [basic.stc.dynamic]: it needs no header
  reason: >
    C++ provides operator delete without a header, but clang defines the device's only in its
    wrapper for <new>.

- case: [initialization/constructor-with-arguments, initialization/destructor-body]
  variants: [managed, managed+fix]
  versions: ">=18"
  kind: unimplemented
  build:
    error: {diagnostic: undefined-in-device-code, at: read}
  reason: For CUDA, clang ignores __managed__, which leaves a host variable.

- case: initialization/empty-constructor-nested
  variants: [static-local]
  versions: ">=20"
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: __cxa_atexit}
  promise: >-
    Guide, Class-type Variables and static Variables
  reason: Even an empty destructor of a static local is registered, with a function that the device lacks.

- case: initialization/empty-destructor-member-array
  versions: ">=20"
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: __cxa_atexit}
  promise: >-
    Guide, Class-type Variables and static Variables
  reason: Even an empty destructor of a static local is registered, with a function that the device lacks.

- case: initialization/managed-values
  versions: ">=18"
  kind: unimplemented
  build:
    error:
      - {diagnostic: undefined-in-device-code, at: scalars}
      - {diagnostic: undefined-in-device-code, at: table}
  reason: For CUDA, clang ignores __managed__, which leaves a host variable.

- case: initialization/static-local-destructor
  versions: ">=20"
  kind: undiagnosed
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: __cxa_atexit}
  reason: >
    The front end does not check the static local, and registers its destructor with a function that
    the device lacks, so ptxas fails.

- case: initialization/static-local-managed
  versions: ">=18"
  kind: unimplemented
  build:
    warning: {diagnostic: memory-space-ignored, at: position}
  reason: For CUDA, clang ignores __managed__, which leaves an ordinary static local.

- case: [initialization/static-local-runtime-value, initialization/static-local-host-device]
  versions: ">=20"
  kind: unimplemented
  build: {silent: true}
  reason: A static local with no memory-space specifier is not checked as a device variable.
  report: https://github.com/llvm/llvm-project/pull/222985

- case: kernels/argument-dependent-lookup
  versions: ">=18"
  kind: unimplemented
  build:
    error: {diagnostic: undeclared-identifier, at: launch, naming: report}
  reason: clang does no argument-dependent lookup for a name that is followed by <<<.

- case: kernels/friend-definition
  versions: ">=18"
  kind: unimplemented
  build: {silent: true}
  reason: clang accepts a kernel that is defined in a friend declaration.

- case:
    - kernels/pack-not-last
    - kernels/template-argument-local-type
    - kernels/template-argument-private-type
    - kernels/template-argument-unnamed-type
    - kernels/two-packs
  versions: ">=18"
  kind: unimplemented
  build: {silent: true}
  reason: clang holds a kernel template only to the rules of C++, not to NVIDIA's further ones.

- case: linkage/static-never-loaded
  variants: [lto]
  versions: ">=18"
  build:
    error: {diagnostic: undefined-reference, phase: device-link, naming: result}
  promise: >-
    nvcc manual, Code Changes for Separate Compilation: `static` works as in host code
  reason: >
    With relocatable device code, clang renames a static variable that the host uses. A kernel
    that comes before the host's first use still refers to the old name.

- case: linkage/static-never-stored
  variants: [lto]
  versions: ">=18"
  build:
    error: {diagnostic: undefined-reference, phase: device-link, naming: level}
  promise: >-
    nvcc manual, Code Changes for Separate Compilation: `static` works as in host code
  reason: >
    With relocatable device code, clang renames a static variable that the host uses. A kernel
    that comes before the host's first use still refers to the old name.

- case: linkage/static-same-name
  variants: [rdc]
  versions: ">=18"
  build:
    error:
      - {diagnostic: undefined-reference, phase: device-link, naming: count}
      - {diagnostic: undefined-reference, phase: device-link, naming: limit}
  promise: >-
    nvcc manual, Code Changes for Separate Compilation: `static` works as in host code
  reason: >
    With relocatable device code, clang renames a static variable that the host uses. A kernel
    that comes before the host's first use still refers to the old name.

- case: linkage/template-stub-opt-out
  variants: [rdc]
  versions: ">=18"
  build:
    error: {diagnostic: kernel-declared-as-function, phase: device-link, naming: stamp}
  promise: >-
    nvcc manual, Code Changes for Separate Compilation: `extern` works as in host code
  reason: With relocatable device code, clang's PTX declares another file's kernel as a function.
  report: https://github.com/llvm/llvm-project/issues/118212

- case: linkage/unnamed-namespace-same-name
  versions: ">=18"
  build:
    error: {diagnostic: undefined-reference, phase: device-link, naming: seed}
  promise: >-
    nvcc manual, Code Changes for Separate Compilation: `static` works as in host code
  reason: >
    With relocatable device code, clang renames an internal variable that the host uses. A kernel
    that comes before the host's first use still refers to the old name.

- case: memory-spaces/const-device-large-table
  versions: ">=18"
  build:
    error: {diagnostic: constant-memory-exceeded, phase: ptxas}
  promise: >-
    Guide, Memory Space Specifiers: it lies in global memory
  reason: A const __device__ variable is put in constant memory instead of global memory.

- case: memory-spaces/const-device-placement
  versions: ">=18"
  build:
    silent: true
    ptx:
      has: ['\.const \.align \d+ \.b8 \w*primes\w*\[16\]']
  reason: A const __device__ variable is put in constant memory instead of global memory.

- case: memory-spaces/grid-constant-address
  versions: ">=18"
  kind: unimplemented
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: __nv_isGridConstant_impl}
  reason: clang does not supply the built-in function behind __isGridConstant.

- case:
    - memory-spaces/host-const-address
    - memory-spaces/host-constexpr-array-index
  versions: ">=18"
  kind: unimplemented
  build: {silent: true}
  reason: >
    clang lets device code use any const variable with a constant initialiser, by giving the device
    a copy of it.

- case:
    - memory-spaces/host-function-static
    - memory-spaces/static-local-unguarded
  versions: ">=18"
  kind: unimplemented
  build: {silent: true}
  reason: clang allows a static __device__ local in a function that is compiled for the host.

- case: memory-spaces/inline-unnamed-namespace
  versions: ">=18"
  kind: unimplemented
  build: {silent: true}
  reason: clang does not restrict device variables in inline unnamed namespaces.

- case: memory-spaces/managed-address-as-template-argument
  versions: ">=18"
  kind: unimplemented
  build:
    error:
      - {diagnostic: undefined-in-device-code, at: argument}
      - {diagnostic: undefined-in-device-code, at: load}
  reason: __managed__ is ignored, so the variable belongs to the host.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/managed-address-as-template-argument
  variants: [fix]
  versions: ">=18"
  kind: unimplemented
  build:
    error: {diagnostic: undefined-in-device-code, at: use}
  reason: __managed__ is ignored, so the variable belongs to the host.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/managed-const
  versions: ">=18"
  kind: unimplemented
  build:
    warning: {diagnostic: memory-space-ignored, at: limit}
  reason: __managed__ is ignored, and its restrictions with it.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/managed-decltype
  versions: ">=18"
  kind: unimplemented
  build:
    warning: {diagnostic: memory-space-ignored, at: total}
  reason: __managed__ is ignored, and its restrictions with it.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/managed-reference
  versions: ">=18"
  kind: unimplemented
  build:
    warning: {diagnostic: memory-space-ignored, at: alias}
  reason: __managed__ is ignored, and its restrictions with it.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/managed-variable
  versions: ">=18"
  kind: unimplemented
  build:
    error: {diagnostic: undefined-in-device-code, at: use}
  reason: __managed__ is ignored, so the variable belongs to the host.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: memory-spaces/parameter
  versions: ">=18"
  kind: unimplemented
  build:
    error:
      - {diagnostic: memory-space-on-parameter, at: device}
      - {diagnostic: memory-space-on-parameter, at: constant}
  reason: A __shared__ parameter draws no message, though the other two are rejected.

- case: memory-spaces/predicates-beside-kernels
  versions: ">=18"
  cuda: ">=12.1,<=12.9"
  run:
    stdout: |
      variable: global=0 constant=1
      table: constant=1
  promise: >-
    Guide, Address Space Predicate Functions
  reason: >
    ptxas counts a constant table again for each later kernel that reads it, so the range that it
    takes for constant memory reaches over a device variable.

- case: memory-spaces/structured-binding
  versions: ">=18"
  kind: unimplemented
  build: {silent: true}
  reason: clang allows a memory space on a structured binding.

- case:
    - memory-spaces/template-host-local-type
    - memory-spaces/template-private-type
    - memory-spaces/template-unnamed-type
  versions: ">=18"
  kind: unimplemented
  build: {silent: true}
  reason: clang does not restrict the arguments of a device variable template.

- case: memory-spaces/thread-local
  versions: ">=18"
  build: {crash: 'Cannot select: .*GlobalTLSAddress'}
  reason: The front end lets the variable through, and the back end crashes on it.

- case: pointer-symbols/initialized-with-own-address
  versions: ">=18"
  build:
    crash: Circular dependency found in global variable set
  reason: The code generator aborts on a variable whose initialiser refers to itself.
  report: https://github.com/llvm/llvm-project/pull/197838

- case:
    - initialization/empty-destructor-member-array
    - initialization/static-local-destructor
    - initialization/static-local-host-device
    - initialization/static-local-runtime-value
  versions: ">=18,<=19"
  build: &guard-crash {crash: 'Cannot select: .*AtomicLoad.*@_ZGV'}
  reason: &guard >
    The front end gives the static local a guard variable, and the back end crashes on the
    acquiring load of that guard.

- case: initialization/empty-constructor-nested
  variants: [static-local]
  versions: ">=18,<=19"
  build: *guard-crash
  reason: *guard

- case: execution-spaces/host-virtual-destructor-stays-on-host
  versions: ">=18,<=19"
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas}
  promise: >-
    Guide, Defaulted Functions: a virtual one keeps its space
  reason: The host-only virtual destructor is emitted for the device too, where its callee is missing.
  report: https://github.com/llvm/llvm-project/issues/108548

- case: execution-spaces/host-virtual-destructor-stays-on-host
  versions: ">=23"
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: _Z7releasei}
  promise: >-
    Guide, Defaulted Functions: a virtual one keeps its space
  reason: The host-only virtual destructor is emitted for the device too, where its callee is missing.
  report: https://github.com/llvm/llvm-project/issues/108548

- case: api-changes/surface-reference
  variants: [fix]
  versions: ">=18,<=20"
  kind: unimplemented
  build:
    error: {diagnostic: undeclared-identifier, at: object, naming: surf2Dwrite}
  reason: This release's CUDA headers declare no surface functions.

- case: execution-spaces/consteval-from-host
  versions: ">=18,<=21"
  kind: unimplemented
  build:
    error: {diagnostic: device-call-from-host, at: call, naming: padded}
  reason: This release keeps host code from a consteval function that is marked __device__.

- case: memory-spaces/managed-address
  versions: ">=18"
  kind: unimplemented
  run:
    stdout: |
      same=0
      samples=0 0 0
  reason: __managed__ is ignored, so host and device do not share the variable.
  report: https://github.com/llvm/llvm-project/issues/147373

- case: symbol-copy/query-allocation
  versions: ">=18"
  cuda: ">=12.1,<=12.9"
  run: {stdout: "", crash: signal 11}
  promise: >-
    `cuda_runtime_api.h`, `cudaGetSymbolAddress`: a symbol that is not found gives
    `cudaErrorInvalidSymbol`
  reason: >
    Given a device address as the symbol, the CUDA 12 runtime crashes instead of returning
    cudaErrorInvalidSymbol.

- case: kernels/shared-beyond-device
  versions: ">=18"
  run:
    stdout: |
      launch: cudaErrorInvalidValue
      result=7
  promise: >-
    `driver_types.h`, `cudaErrorInvalidConfiguration`
  reason: >
    The runtime refuses the launch, but not with the cudaErrorInvalidConfiguration that its
    driver_types.h gives for too many threads, too many blocks or too much shared memory.

- case: kernels/warp-reduce-bitwise
  versions: ">=18,<=19"
  run:
    stdout: |
      and=ff or=ff xor=ff
  promise: >-
    Guide, Warp Reduce Functions
  reason: >
    The mask and the value change places, so the mask is reduced.
  report: https://github.com/llvm/llvm-project/issues/131415

- case: kernels/warp-reduce-groups
  versions: ">=18,<=19"
  run:
    stdout: |
      low=7 7 high=248 248
  promise: >-
    Guide, Warp Reduce Functions
  reason: >
    The mask and the value change places, so the mask is reduced.
  report: https://github.com/llvm/llvm-project/issues/131415

- case: kernels/warp-reduce-signed
  versions: ">=18,<=19"
  run:
    stdout: |
      min=255 max=255
  promise: >-
    Guide, Warp Reduce Functions
  reason: >
    The mask and the value change places, so the mask is reduced.
  report: https://github.com/llvm/llvm-project/issues/131415

- case: kernels/warp-reduce-signed-sum
  versions: ">=18,<=19"
  run:
    stdout: |
      add=255
  promise: >-
    Guide, Warp Reduce Functions
  reason: >
    The mask and the value change places, so the mask is reduced.
  report: https://github.com/llvm/llvm-project/issues/131415

- case: kernels/warp-reduce-unsigned
  versions: ">=18,<=19"
  run:
    stdout: |
      add=ff min=ff max=ff
  promise: >-
    Guide, Warp Reduce Functions
  reason: >
    The mask and the value change places, so the mask is reduced.
  report: https://github.com/llvm/llvm-project/issues/131415

- case: kernels/warp-reduce-signed-sum
  versions: ">=20"
  run:
    stdout: |
      add=4294964479
  promise: >-
    Guide, Warp Reduce Functions
  reason: >
    clang's header has no int overload of __reduce_add_sync, so the sum is unsigned.

- case: linkage/const-variable
  versions: ">=19,<=22"
  run:
    stdout: |
      kernel sees 23 37
      table: cudaSuccess
      scalar: cudaErrorInvalidSymbol
      host reads 19 23 29 and -1
  promise: >-
    Guide, Memory Space Specifiers: the symbol calls reach it
  reason: >
    Under optimisation, the runtime does not find the const __device__ scalar, though it finds the
    const __constant__ table.
  report: https://github.com/llvm/llvm-project/pull/177292
