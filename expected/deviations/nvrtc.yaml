# Where NVRTC is known to depart from a case.

- case: execution-spaces/dynamic-cast-in-device-code
  versions: "<=11.0"
  build: {crash: there was an error in verifying the lgenfe output}
  reason: The front end lets the cast through, and code generation ends in an internal error.

- case: execution-spaces/dynamic-cast-in-device-code
  versions: ">=11.2,<=13.4"
  build: {crash: Broken module found}
  reason: The front end lets the cast through, and the module that it writes fails verification.

- case: initialization/const-tables
  versions: "<=11.2"
  kind: unimplemented
  build:
    error:
      - {diagnostic: constexpr-device-variable, at: global}
      - {diagnostic: constexpr-device-variable, at: constant}
  reason: These releases do not let a device variable be constexpr.

- case: initialization/dim3-table
  versions: "<10.1"
  kind: unimplemented
  build:
    error: {diagnostic: dynamic-initialization, at: table}
  reason: >
    These releases do not initialise the table at compile time, even under C++11, so its dim3
    constructors count as dynamic initialisation.

- case: initialization/empty-destructor-member-array
  versions: ">=9.2"
  build:
    error: {diagnostic: dynamic-initialization, at: local}
  promise: >-
    Guide, Class-type Variables
  reason: >
    For a static local, destroying an array of members counts as work even when their destructor is
    empty. The guide calls such a destructor empty, and the class is accepted at namespace scope.

- case: memory-spaces/address-conversion
  versions: "<=10.2"
  kind: unimplemented
  build:
    error:
      - {diagnostic: undeclared-identifier, at: to-shared, naming: __cvta_generic_to_shared}
      - {diagnostic: undeclared-identifier, at: to-constant, naming: __cvta_generic_to_constant}
      - {diagnostic: undeclared-identifier, at: to-local, naming: __cvta_generic_to_local}
      - {diagnostic: undeclared-identifier, at: from-shared, naming: __cvta_shared_to_generic}
      - {diagnostic: undeclared-identifier, at: from-constant, naming: __cvta_constant_to_generic}
      - {diagnostic: undeclared-identifier, at: from-local, naming: __cvta_local_to_generic}
  reason: These releases lack the conversion functions.

- case: [memory-spaces/predicates, memory-spaces/predicates-inside-array]
  versions: "<10.1"
  kind: unimplemented
  build:
    error:
      - {diagnostic: undeclared-identifier, at: first, naming: __isConstant}
      - {diagnostic: undeclared-identifier, at: second, naming: __isShared}
      - {diagnostic: undeclared-identifier, at: second, naming: __isLocal}
  reason: Of the predicates, these releases have only __isGlobal.

- case: memory-spaces/predicates-beside-kernels
  versions: "<10.1"
  kind: unimplemented
  build:
    error:
      - {diagnostic: undeclared-identifier, at: variable, naming: __isConstant}
  reason: Of the predicates, these releases have only __isGlobal.

- case: memory-spaces/predicates-beside-kernels
  variants: optimized
  versions: ">=11.8,<13"
  run:
    stdout: |
      variable: global=0 constant=1
      table: constant=1
  promise: >-
    Guide, Address Space Predicate Functions
  reason: >
    ptxas counts a constant table again for each later kernel that reads it, so the range that it
    takes for constant memory reaches over a device variable.

- case: memory-spaces/template-specializations
  versions: "9.2"
  build: {crash: 'died of signal 11'}
  reason: The compiler crashes on this specialised variable template.

- case: pointer-symbols/initialized-with-own-address
  versions: ">=9.2"
  build:
    crash: Circular dependency found in global variable set
  reason: The code generator aborts on a variable whose initialiser refers to itself.

- case: vector-types/built-in-variables
  versions: "<=10.1"
  kind: unimplemented
  build:
    error: {diagnostic: no-user-conversion, at: crossed}
  reason: These releases cannot convert a const dim3, such as gridDim, to uint3.

- case: vector-types/dim3-constant-expressions
  versions: "<10.1"
  kind: unimplemented
  build:
    error:
      - {diagnostic: not-literal-type, at: tile}
      - {diagnostic: not-literal-type, at: corner}
      - {diagnostic: no-user-conversion, at: back}
    follow-on:
      - {diagnostic: not-constant-expression, at: tile}
      - {diagnostic: not-constant-expression, at: corner}
      - {diagnostic: not-constant-expression, at: use}
  reason: In these releases dim3 has no constexpr constructor, and a const dim3 does not convert.

- case: vector-types/dim3-constant-expressions
  versions: "10.1"
  kind: unimplemented
  build:
    error:
      - {diagnostic: not-constant-expression, at: corner}
      - {diagnostic: no-user-conversion, at: back}
    follow-on: {diagnostic: not-constant-expression, at: use}
  reason: Only the constructor from integers is constexpr, and a const dim3 does not convert.
