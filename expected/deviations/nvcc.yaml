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
  versions: ">=12.0"
  build:
    warning: {diagnostic: constexpr-host-call, at: call}
  reason: >
    -Werror cross-execution-space-call is documented to make a call from a __host__ __device__
    function to a host one an error. If the callee is constexpr, it stays a warning.

- case: execution-spaces/device-function-address-on-host
  versions: ">=12.0"
  kind: undiagnosed
  build: {silent: true}
  reason: nvcc lets host code take the address, without a warning.

- case: initialization/const-member
  versions: ">=12.0"
  build:
    error: {diagnostic: deleted-default-constructor, at: buffer}
    follow-on: {diagnostic: uninitialized-member, at: class}
  reason: >
    The variable's stand-in on the host is declared without the initialiser, so the host compiler
    tries to default-construct it.

- case: initialization/constexpr-constructor-without-default
  versions: ">=12.0"
  kind: unimplemented
  build:
    error: {diagnostic: no-default-constructor, at: variable}
  reason: >
    The device side is initialised at compile time, but the stand-in on the host is declared without
    the initialiser and needs a default constructor.

- case: initialization/constructor-defined-later
  versions: ">=12.0"
  kind: undiagnosed
  build: {silent: true}
  reason: The constructor is judged by a definition that comes later in the file, and that is empty.

- case: [initialization/default-member-initializer, initialization/virtual-function]
  variants: [diagnosed]
  versions: ">=12.0"
  kind: undiagnosed
  build: {silent: true}
  reason: The implicit constructor is constexpr, so the object is initialised at compile time.

- case: initialization/empty-destructor-member-array
  versions: ">=12.0"
  build:
    error: {diagnostic: dynamic-initialization, at: local}
  reason: >
    For a static local, destroying an array of members counts as work even when their destructor is
    empty. The guide calls such a destructor empty, and the class is accepted at namespace scope.

- case: initialization/reference-member
  versions: ">=12.0"
  build:
    error: {diagnostic: deleted-default-constructor, at: counter}
    follow-on: {diagnostic: uninitialized-member, at: class}
  reason: >
    The variable's stand-in on the host is declared without the initialiser, so the host compiler
    tries to default-construct it.

- case: initialization/shared-destructor
  versions: ">=12.0"
  kind: undiagnosed
  build:
    warning: {diagnostic: shared-construction, at: variable}
  reason: In a function, a __shared__ variable with such a destructor draws only a warning.

- case: initialization/shared-dim3
  versions: ">=12.0"
  kind: undiagnosed
  build: {silent: true}
  reason: A constexpr constructor on a __shared__ variable draws neither an error nor the usual warning.

- case: kernels/block-too-large
  versions: ">=13.0"
  run:
    stdout: |
      total: cudaErrorInvalidValue
      depth: cudaErrorInvalidValue
      count=7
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
  reason: *other-status

- case: kernels/lvalue-reference-parameter
  versions: ">=12.0"
  kind: undiagnosed
  build: {silent: true}
  reason: nvcc rejects an rvalue reference parameter but says nothing of an lvalue one.

- case: kernels/shared-beyond-device
  versions: ">=12.0"
  run:
    stdout: |
      launch: cudaErrorInvalidValue
      result=7
  reason: *other-status

- case: kernels/template-const-added-in-definition
  versions: ">=12.0"
  run:
    stdout: |
      launch: cudaErrorInvalidDeviceFunction
      value=-1
  reason: >
    Top-level const is no part of a signature, yet the program builds and the runtime then finds no
    device code for the instance.
  report: https://forums.developer.nvidia.com/t/invaliddevicefunction-error-when-launching-templated-global-function/234870

- case: linkage/c-linkage-in-namespace
  versions: ">=12.0"
  build:
    error: {diagnostic: undeclared-at-global-scope, at: variable, naming: rate}
  reason: >
    The generated code that registers the variable names it without its namespace, so the host
    compiler does not find it.

- case: linkage/extern-constant-whole-program
  variants: [rejection]
  versions: ">=12.0"
  kind: undiagnosed
  build:
    warning: {diagnostic: extern-treated-as-static, at: declaration}
  reason: >
    nvcc only warns, and makes the declaration a private definition, so the file never reaches the
    other file's variable.

- case: memory-spaces/block-scope-extern
  variants: [whole-program]
  versions: ">=12.0"
  run:
    stdout: |
      copy: cudaErrorInvalidSymbol
      total=-1
  reason: >
    In the host function, nvcc silently turns the extern declaration into a new static local, which
    is not a symbol.

- case: memory-spaces/constant-element-assignment
  versions: ">=12.0"
  kind: undiagnosed
  build:
    warning:
      - {diagnostic: store-to-constant-memory, at: element}
      - {diagnostic: store-to-constant-memory, at: member}
  reason: The front end checks only assignments to the whole variable; these draw a later warning.

- case: memory-spaces/data-member
  versions: ">=12.0"
  kind: undiagnosed
  build:
    warning:
      - {diagnostic: memory-space-on-member, at: device}
      - {diagnostic: memory-space-on-member, at: constant}
      - {diagnostic: memory-space-on-member, at: shared}
  reason: The specifiers are dropped with a warning.

- case: memory-spaces/parameter
  versions: ">=12.0"
  kind: undiagnosed
  build:
    warning:
      - {diagnostic: memory-space-on-parameter, at: device}
      - {diagnostic: memory-space-on-parameter, at: constant}
      - {diagnostic: memory-space-on-parameter, at: shared}
  reason: The specifiers are dropped with a warning.

- case: pointer-symbols/initialized-with-own-address
  versions: ">=12.0"
  build:
    crash: Circular dependency found in global variable set
  reason: The code generator aborts on a variable whose initialiser refers to itself.

- case: memory-spaces/predicates-beside-kernels
  variants: optimized
  versions: "12"
  run:
    stdout: |
      variable: global=0 constant=1
      table: constant=1
  reason: >
    ptxas counts a constant table again for each later kernel that reads it, so the range that it
    takes for constant memory reaches over a device variable.

- case: memory-spaces/static-shared-over
  versions: "12.4"
  kind: undiagnosed
  build: {silent: true}
  reason: This release's ptxas builds the kernel without a message; those of 12.0 and 12.9 refuse it.

- case: memory-spaces/inline-variable-template
  versions: "12.0"
  kind: undiagnosed
  build: {silent: true}
  reason: This release applies the rule to inline variables, but not to templates of them.

- case: api-changes/cxx20-device-code
  versions: "12.0"
  build:
    error: {diagnostic: template-redefinition, at: constrained}
  reason: >
    The code handed to the host compiler has lost the constraint on an `auto` parameter, so two
    overloads become the same function.

- case:
    - symbol-copy/library-pointer-not-symbol
    - symbol-copy/looked-up-address-not-symbol
    - symbol-copy/query-allocation
  versions: "12"
  run: {stdout: "", crash: signal 11}
  reason: >
    Given a device address as the symbol, the CUDA 12 runtime crashes instead of returning
    cudaErrorInvalidSymbol.

- case: kernels/template-auto-argument
  versions: "12.4"
  run:
    stdout: |
      value=384 size=8
      value=384 size=4
      value=384 size=4
  reason: >
    In the second function, the long long template argument silently becomes an int, so another
    kernel is launched.
  report: https://github.com/NVIDIA/cccl/pull/11297

- case: memory-spaces/grid-constant-address
  versions: "12.0"
  variants: [unoptimized]
  run:
    stdout: |
      grid-constant=0 local=128 intact=128 one-address=1
  reason: >
    Under -G, each thread gets a local copy of the __grid_constant__ parameter.
