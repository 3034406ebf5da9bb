# Where nvcc is known to depart from a case.

- case: execution-spaces/consteval-from-device
  versions: "12.0"
  kind: unimplemented
  build:
    error:
      - {diagnostic: constexpr-host-call, at: device, naming: factorial}
      - {diagnostic: constexpr-host-call, at: kernel, naming: factorial}
  reason: This release confines a consteval function to its own space, like a constexpr one.

- case: execution-spaces/consteval-from-host
  versions: "12.0"
  kind: unimplemented
  build:
    error: {diagnostic: constexpr-device-call, at: call, naming: padded}
  reason: This release confines a consteval function to its own space, like a constexpr one.

- case: execution-spaces/constexpr-host-call
  variants: [strict]
  versions: ">=11.8"
  build:
    warning: {diagnostic: constexpr-host-call, at: call}
  promise: >-
    `nvcc --help`, `--Werror`, which makes no exception. Arguable: the Guide treats constexpr calls
    apart, as undefined
  reason: >
    -Werror cross-execution-space-call is documented to make a call from a __host__ __device__
    function to a host one an error. If the callee is constexpr, it stays a warning.

- case: initialization/const-member
  versions: ">=11.8"
  build:
    error: {diagnostic: deleted-default-constructor, at: buffer}
    follow-on: {diagnostic: uninitialized-member, at: class}
  promise: >-
    ISO C++, [basic.start.static]; the Guide's Class-type Variables bans no such aggregate
  reason: >
    The variable's stand-in on the host is declared without the initialiser, so the host compiler
    tries to default-construct it.

- case: initialization/empty-destructor-member-array
  versions: ">=11.8"
  build:
    error: {diagnostic: dynamic-initialization, at: local}
  promise: >-
    Guide, Class-type Variables: such a destructor is empty
  reason: >
    For a static local, destroying an array of members counts as work even when their destructor is
    empty. The guide calls such a destructor empty, and the class is accepted at namespace scope.

- case: initialization/reference-member
  versions: ">=11.8"
  build:
    error: {diagnostic: deleted-default-constructor, at: counter}
    follow-on: {diagnostic: uninitialized-member, at: class}
  promise: >-
    ISO C++, [basic.start.static]; the Guide's Class-type Variables bans no such aggregate
  reason: >
    The variable's stand-in on the host is declared without the initialiser, so the host compiler
    tries to default-construct it.

- case: kernels/block-too-large
  versions: ">=13.0"
  run:
    stdout: |
      total: cudaErrorInvalidValue
      depth: cudaErrorInvalidValue
      count=7
  promise: >-
    `driver_types.h`, `cudaErrorInvalidConfiguration`
  reason: &other-status >
    The runtime refuses the launch, but not with the cudaErrorInvalidConfiguration that its
    driver_types.h gives for too many threads, too many blocks or too much shared memory.

- case: kernels/grid-too-large
  versions: ">=13.0"
  run:
    stdout: |
      x: cudaErrorInvalidValue
      y: cudaErrorInvalidValue
      z: cudaErrorInvalidValue
      count=7
  promise: >-
    `driver_types.h`, `cudaErrorInvalidConfiguration`
  reason: *other-status

- case: kernels/shared-beyond-device
  versions: ">=11.8"
  run:
    stdout: |
      launch: cudaErrorInvalidValue
      result=7
  promise: >-
    `driver_types.h`, `cudaErrorInvalidConfiguration`
  reason: *other-status

- case: kernels/template-const-added-in-definition
  versions: ">=11.8"
  run:
    stdout: |
      launch: cudaErrorInvalidDeviceFunction
      value=-1
  promise: >-
    ISO C++: top-level const is no part of a signature
  reason: >
    Top-level const is no part of a signature, yet the program builds and the runtime then finds no
    device code for the instance.
  report: https://forums.developer.nvidia.com/t/invaliddevicefunction-error-when-launching-templated-global-function/234870

- case: linkage/c-linkage-in-namespace
  versions: ">=11.8"
  build:
    error: {diagnostic: undeclared-at-global-scope, at: variable, naming: rate}
  promise: >-
    Guide, Memory Space Specifiers, which excepts no linkage from the symbol calls
  reason: >
    The generated code that registers the variable names it without its namespace, so the host
    compiler does not find it.

- case: linkage/extern-constant-whole-program
  variants: [rejection]
  versions: ">=11.8"
  kind: undiagnosed
  build:
    warning: {diagnostic: extern-treated-as-static, at: declaration}
  reason: >
    The guide marks this as an error. nvcc only warns, and makes the declaration a private
    definition, so the file never reaches the other file's variable.

- case: memory-spaces/parameter
  versions: ">=11.8"
  kind: undiagnosed
  build:
    warning:
      - {diagnostic: memory-space-on-parameter, at: device}
      - {diagnostic: memory-space-on-parameter, at: constant}
      - {diagnostic: memory-space-on-parameter, at: shared}
  reason: The guide marks this as an error, but the specifiers are dropped with a warning.

- case: pointer-symbols/initialized-with-own-address
  versions: ">=11.8"
  build:
    crash: Circular dependency found in global variable set
  reason: The code generator aborts on a variable whose initialiser refers to itself.

- case: memory-spaces/predicates-beside-kernels
  variants: optimized
  versions: ">=11.8,<=12.9"
  run:
    stdout: |
      variable: global=0 constant=1
      table: constant=1
  promise: >-
    Guide, Address Space Predicate Functions
  reason: >
    ptxas counts a constant table again for each later kernel that reads it, so the range that it
    takes for constant memory reaches over a device variable.

- case: api-changes/cxx20-device-code
  versions: "12.0"
  build:
    error: {diagnostic: template-redefinition, at: constrained}
  promise: >-
    Guide, C++20 Features
  reason: >
    The code handed to the host compiler has lost the constraint on an `auto` parameter, so two
    overloads become the same function.

- case: symbol-copy/query-allocation
  versions: ">=11.8,<=12.9"
  run: {stdout: "", crash: signal 11}
  promise: >-
    `cuda_runtime_api.h`, `cudaGetSymbolAddress`: a symbol that is not found gives
    `cudaErrorInvalidSymbol`
  reason: >
    Given a device address as the symbol, the CUDA 12 runtime crashes instead of returning
    cudaErrorInvalidSymbol.

- case: kernels/template-auto-argument
  versions: ">=12.4,<=12.6"
  run:
    stdout: |
      value=384 size=8
      value=384 size=4
      value=384 size=4
  promise: >-
    ISO C++: an `auto` argument keeps its type
  reason: >
    In the second function, the long long template argument silently becomes an int, so another
    kernel is launched.
  report: https://github.com/NVIDIA/cccl/pull/11297

- case: memory-spaces/grid-constant-address
  versions: ">=11.8,<=12.1"
  variants: [unoptimized]
  run:
    stdout: |
      grid-constant=0 local=128 intact=128 one-address=1
  promise: >-
    Guide, `__grid_constant__` Parameters: no copy is made
  reason: >
    Under -G, each thread gets a local copy of the __grid_constant__ parameter.

- case: linkage/extern-undefined
  versions: ">=12.0"
  mode: lto
  build:
    warning: {says: "^Unresolved extern variable 'threshold'"}
  promise: >-
    CUDA C++ Programming Guide, Device Memory Space Specifiers: nvlink gives an error
  reason: With -dlto the link only warns, and makes the undefined variable a definition.

- case: initialization/dim3-table
  variants: [base, fix]
  versions: ">=12.8,<=12.9"
  host: gcc 14.4
  build:
    error: {says: '"__is_nothrow_new_constructible" is not a function or static data member'}
    follow-on:
      - says: '"constexpr" is not valid here'
      - says: '"?__is_pair"? is not a'
  promise: "crt/host_config.h, which accepts GCC 14"
  reason: >
    The library of this GCC has variable templates in C++11 too, as an extension, and nvcc's front end
    refuses them. So no file builds as C++11, not even an empty one.
