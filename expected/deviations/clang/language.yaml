- case: language/constexpr-allocation
  versions: ">=18"
  apart: [both/extended-lambda, both/function, device]
  build: &constexpr-allocation
    error:
      says: "Unresolved extern function '_Zn[wa]m'"
  promise: "ISO C++, [basic.stc.dynamic]"
  reason: &constexpr-allocation-reason >
    The device's operator new is defined only in clang's wrapper for <new>, though a new-expression
    needs no header.

- case: language/new-expressions
  versions: ">=18"
  apart: [both, device]
  build: *constexpr-allocation
  reason: *constexpr-allocation-reason

- case: language/constexpr-virtual
  versions: ">=18"
  mode: [default, unoptimized, debug, lto]
  apart: [both/extended-lambda, both/function, device]
  build: &constexpr-virtual
    error:
      says: "Cannot take address of function '__cxa_pure_virtual'"
  promise: "ISO C++, [class.abstract]"
  reason: &constexpr-virtual-reason >
    An abstract class's virtual table names __cxa_pure_virtual, which nothing defines for the
    device.
  report: https://github.com/llvm/llvm-project/issues/67533

- case: language/virtual-functions
  versions: ">=18"
  mode: [default, unoptimized, debug, lto]
  apart: [both, device]
  build: *constexpr-virtual
  reason: *constexpr-virtual-reason
  report: https://github.com/llvm/llvm-project/issues/67533

- case: language/ctad-aggregate
  versions: ">=18"
  apart: [both/extended-lambda]
  build:
    error:
      says: "no viable constructor or deduction guide .* 'Pair'"
  reason: >
    For designated initialisers in a lambda in a template, the front end makes a deduction guide
    that has an argument's type in place of a template parameter.

- case: language/ctad-constructors
  versions: ">=18"
  apart: [device/member-of-template, host/member-of-template, host/out-of-line-member]
  build:
    error:
      says: "no viable constructor or deduction guide .* 'Span'"
  reason: >
    For a member template of a class template, the front end does not deduce an element type and a
    bound from a reference to an array.

- case: language/variable-template
  versions: "22"
  apart: [device/member-of-template, host/member-of-template, host/out-of-line-member]
  build:
    error:
      says: "use of variable template 'kHalf' requires template arguments"
  reason: >
    In a class template, the front end takes an empty argument list of a member variable template
    for none.

- case: [language/conditional-operator, language/ctad-unevaluated, language/decltype-value-category]
  versions: ">=18"
  kind: unimplemented
  apart: [device]
  build:
    error:
      says: "no matching function for call to 'declval'"
    follow-on:
      - says: expected expression
  reason: >
    In a device function clang refuses a host function, here std::declval, even in an operand that
    is never evaluated.

- case: language/extended-lambda-return-types
  versions: ">=18"
  kind: unimplemented
  build:
    error:
      says: "no type named 'type' in 'std::invoke_result"
    follow-on:
      - says: no matching function for call to
  reason: >
    In host code, clang does not let a trait find the return type of a __device__ lambda, even one
    that is written out.

- case: language/kernel-namespaces
  versions: ">=18"
  kind: unimplemented
  build:
    error:
      says: "use of undeclared identifier 'send'"
  reason: >
    clang has no argument-dependent lookup for a launch.
