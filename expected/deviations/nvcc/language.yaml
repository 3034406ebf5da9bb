- case:
    - language/coroutine-promise-arguments
    - language/ctad-initializer-list
    - language/current-instantiation
    - language/decltype-as-specifier
    - language/delegating-constructors
    - language/nested-template-out-of-line
    - language/pack-in-new-and-casts
    - language/sfinae-constexpr-call
  versions: ">=11.8,<=13.0"
  apart: [host/default-argument]
  build:
    error:
      says: statement-expressions are not allowed outside functions
  reason: &braced-default >
    The code that nvcc writes for the host compiler puts parentheses around a braced default
    argument, which makes it a statement expression.

- case: [language/ctad-aggregate, language/ctad-alias]
  versions: ">=12.2,<=13.0"
  apart: [host/default-argument]
  build:
    error:
      says: statement-expressions are not allowed
  reason: *braced-default

- case: language/pack-in-range-for
  versions: ">=11.8,<=13.0"
  build:
    error:
      says: 'expected '';'' before ''\.\.\.'' token'
    follow-on:
      - says: parameter packs not expanded with
  reason: >
    The code that nvcc writes for the host compiler puts parentheses around the braced list of a
    range-based for.

- case: language/argument-member-pointer
  versions: ">=12.0,<=13.5"
  apart:
    - both/function
    - host/default-argument
    - host/generic-lambda
    - host/if-constexpr
    - host/member-initializer
    - host/shadowed-names
  build:
    error:
      says: assuming pointer to member
    follow-on:
      - says: no matching function for call to
      - says: could not convert
  reason: >
    The code that nvcc writes for the host compiler drops the & from a template argument that points
    to an inherited, overloaded member function.

- case: language/argument-member-pointer
  versions: "11.8"
  apart:
    - both/function
    - host/default-argument
    - host/generic-lambda
    - host/if-constexpr
    - host/member-initializer
    - host/shadowed-names
  build:
    error:
      says: "could not convert '.*Base::get' from '<unresolved overloaded function type>'"
    follow-on:
      - says: no matching function for call to
      - says: could not convert
  reason: >
    The code that nvcc writes for the host compiler drops the & from a template argument that points
    to an inherited, overloaded member function.

- case: language/constant-subscript-as-argument
  versions: ">=12.4,<=13.2"
  build:
    error:
      says: 'invalid types ''int\[int\]'' for array subscript'
    follow-on:
      - says: template argument . is invalid
      - says: could not convert
  reason: >
    The code that nvcc writes for the host compiler names a constexpr object in a template argument
    by its initialiser, so table[2] becomes 3[2]. The contexts that show it build when they are
    alone.

- case: language/overloaded-operators
  versions: ">=13.3,<=13.5"
  build:
    error:
      says: "has no member named 'operator<<'"
    follow-on:
      - says: could not convert
  reason: >
    The code that nvcc writes for the host compiler joins operator< and its template arguments into
    operator<<. The contexts that show it build when they are alone.

- case: language/coroutine-generic-lambda
  versions: ">=12.0,<=13.5"
  build:
    error:
      says: template argument 3 is invalid
    follow-on:
      - says: has not been declared
      - says: was not declared in this scope
      - says: invalid template-id
      - says: used without template arguments
  reason: >
    The code that nvcc writes for the host compiler spells out the promise type of a generic lambda,
    with auto as a template argument.

- case: language/ctad-nested-temporary
  versions: ">=11.8,<=13.5"
  apart:
    - host/default-argument
    - host/generic-lambda
    - host/if-constexpr
    - host/member-initializer
    - host/member-of-template
    - host/out-of-line-member
    - host/shadowed-names
    - host/signature
  build:
    error:
      says: 'missing template arguments before ''\('' token|expected primary-expression before ''\{'' token'
    follow-on:
      - says: could not convert
      - says: "^expected .* before "
      - says: was not declared in this scope
  reason: >
    In a template, the code that nvcc writes for the host compiler puts the keyword template before
    a nested class template whose arguments are to be deduced.

- case: language/ctad-nested-temporary
  versions: "11.8"
  host: gcc 10
  apart: [host/function]
  kind: unimplemented
  build:
    error:
      says: "missing template arguments after 'Range<"
  reason: >
    nvcc puts the expression in parentheses for the host compiler. This GCC, with or without nvcc,
    then takes the class template's name for the start of a cast.

- case: language/designated-initializers
  versions: ">=12.9,<=13.5"
  apart: [both/constant, host/function]
  build:
    error:
      says: 'expected primary-expression before ''\.'' token'
    follow-on:
      - says: either all initializer clauses should be designated or none of them should be
      - says: invalid initialization of reference of type
      - says: could not convert
      - says: call flows off the end of the function
  reason: >
    The code that nvcc writes for the host compiler drops the braces after a designator, so .id{x}
    becomes .idx.

- case: language/designated-initializers
  versions: ">=12.0,<=13.4"
  apart: [host/signature]
  build: {crash: Compilation aborted}
  reason: The front end gives up on designators in a trailing return type, and names no error.

- case: language/designated-initializers
  versions: ">=12.0,<=12.2"
  apart:
    - both/function
    - host/default-argument
    - host/generic-lambda
    - host/if-constexpr
    - host/member-initializer
    - host/member-of-template
    - host/out-of-line-member
    - host/shadowed-names
  build:
    error:
      says: "expected primary-expression before ',' token"
    follow-on:
      - says: either all initializer clauses should be designated or none of them should be
      - says: invalid initialization of reference of type
      - says: (could not|cannot) convert
  reason: >
    In a template, the code that nvcc writes for the host compiler puts a comma between a designator
    and its braced initialiser.

- case: language/hidden-friend-default-argument
  versions: ">=11.8,<=13.5"
  build:
    error:
      says: too few arguments to function
    follow-on:
      - says: could not convert
      - says: no matching function for call to
  reason: >
    The code that nvcc writes for the host compiler drops the default argument of a friend that a
    class template defines.

- case: language/pack-in-unused-alias-argument
  versions: ">=11.8,<=13.2"
  build:
    error:
      says: "expansion pattern 'int' contains no parameter packs"
    follow-on:
      - says: template argument . is invalid
      - says: no matching function for call to
      - says: could not convert
  reason: >
    The code that nvcc writes for the host compiler replaces an alias by its meaning, and so loses
    the pack that is expanded.

- case: language/using-declared-members
  versions: ">=11.8,<=13.2"
  apart: [both/constant, host/function]
  build:
    error:
      says: "Kind' is protected within this context"
  reason: >
    The code that nvcc writes for the host compiler names a type through the base where it is
    protected, not through the using-declaration that makes it public.

- case: language/extended-lambda-braced-capture
  versions: ">=11.8,<=13.5"
  build:
    error:
      says: 'expected primary-expression before ''\{'' token'
    follow-on:
      - says: template argument . is invalid
      - says: could not convert
  reason: >
    The code that nvcc writes for the host compiler takes the type of a braced init-capture as
    decltype({{x}}).

- case: [language/kernel-class-arguments, language/kernel-string-argument]
  versions: ">=12.0,<=13.5"
  build:
    error:
      says: parse error in template argument list
    follow-on:
      - says: insufficient contextual information to determine type
      - says: "^expected .* before "
      - says: was not declared in this scope
      - says: used as a declarator
      - says: variable or field
      - says: no matching function for call to
  reason: >
    The launch stub that nvcc writes spells an array in a template argument of class type as T
    [N]{...}, which is not C++.

- case: language/kernel-member-function-argument
  versions: ">=11.8,<=13.5"
  build:
    error:
      says: parse error in template argument list
  reason: >
    The launch stub that nvcc writes puts const after the address of a const member function.

- case: language/kernel-null-arguments
  versions: ">=12.8,<=13.2"
  build:
    error:
      says: "'_ZNSt9enable_if.*' was not declared"
    follow-on:
      - says: parse error in template argument list
      - says: "^expected .* before "
  reason: >
    The launch stub that nvcc writes spells the type of a null template argument with a mangled name
    that it never declares.

- case: language/kernel-null-arguments
  versions: ">=11.8,<=12.4"
  build:
    error:
      says: "^template-id '__wrapper__device_stub_wide<char, 0>'"
  reason: >
    The launch stub that nvcc writes casts a template argument of type nullptr_t to void*, so it
    matches no template.

- case: language/kernel-parameter-elaborated
  versions: ">=11.8,<=13.5"
  build:
    error:
      says: "'stamp' in namespace 'lib' does not name a type"
    follow-on:
      - says: variable or field
      - says: was not declared in this scope
      - says: "^expected .* before "
  reason: >
    The launch stub that nvcc writes drops the keyword struct from a parameter's type, which a
    function of the same name hides.

- case: language/kernel-parameter-member-pointer
  versions: ">=11.8,<=13.5"
  build:
    error:
      says: "should have been declared inside 'lib'"
  reason: >
    The launch stub that nvcc writes declares a parameter that points to a data member as a long, so
    it does not match the kernel.

- case: language/concept-as-value
  versions: ">=12.9,<=13.5"
  apart: [device/member-of-template, host/member-of-template, host/out-of-line-member]
  build:
    crash: "gen_expr: bad expr node kind"
  reason: >
    The front end fails an assertion while it writes the host code for a class template whose
    members use concepts.

- case: language/constexpr-destructor-and-friend
  versions: ">=13.3,<=13.5"
  apart:
    - host/default-argument
    - host/function
    - host/generic-lambda
    - host/lambda
    - host/member-initializer
  build:
    crash: add_to_deferred_friend_function_fixup_list|Segmentation fault
  reason: >
    The front end crashes when a constexpr destructor calls a friend that a class template defines
    later.

- case: language/constexpr-destructor-and-friend
  versions: ">=12.0,<=13.2"
  build:
    error:
      says: 'expected a "\{"'
    follow-on:
      - says: is undefined
      - says: expected a
  reason: >
    The front end loses its place in the source when a constexpr destructor calls a friend that a
    class template defines later.

- case: language/multidimensional-subscript
  versions: "13.5"
  apart:
    - device
    - host/default-argument
    - host/generic-lambda
    - host/if-constexpr
    - host/member-initializer
    - host/member-of-template
    - host/out-of-line-member
    - host/shadowed-names
    - host/signature
  build:
    crash: "handle_operator_call: operand not a function constant|Segmentation fault"
  reason: >
    The front end crashes on subscripts with several operands, or none, in a template or in device
    code.

- case: language/multidimensional-subscript
  versions: "13.5"
  apart: [both]
  build:
    error:
      says: expression must have a constant value
  reason: >
    The front end overlooks the default argument of a subscript operator during constant evaluation.

- case: language/explicit-object-parameter
  versions: "13.5"
  apart:
    - both
    - device/extended-lambda
    - device/function
    - device/kernel
    - device/kernel-template
    - host/default-argument
    - host/function
    - host/generic-lambda
    - host/if-constexpr
    - host/lambda
    - host/out-of-line-member
    - host/shadowed-names
  build:
    error:
      says: 'an explicit "this" function requires a selector operand'
    follow-on:
      - says: expression must have a constant value
  reason: >
    The front end refuses a call through the address of a function with an explicit object
    parameter.

- case: language/argument-auto
  versions: ">=13.1,<=13.5"
  apart: [device/member-of-template, host/member-of-template, host/out-of-line-member]
  build:
    error:
      says: 'parameter pack "V" was referenced but not expanded'
  reason: >
    In a member of a class template, the front end does not see that a pack of auto parameters is
    expanded.

- case: language/argument-fixed-string-deduced
  versions: ">=12.0,<=13.2"
  build:
    error:
      says: 'no instance of function template "lib::unwrap"'
    follow-on:
      - says: no instance of function template
  reason: >
    The front end does not deduce a template argument whose parameter has a deduced class type.

- case: language/closure-type-by-default
  versions: ">=12.0,<=13.3"
  build:
    error:
      says: 'no instance of function template "lib::given"'
    follow-on:
      - says: no instance of function template
  reason: >
    The front end fails deduction where a default template argument is a lambda.

- case: language/argument-function
  versions: ">=11.8,<=13.5"
  apart: [host/signature]
  build:
    error:
      says: 'no instance of function template "in_signature"'
  reason: >
    In a return type, the front end fails to substitute into a call whose template argument is an
    overloaded function or a function template's instance.

- case: [language/default-arguments, language/friend-in-other-namespace]
  versions: ">=11.8,<=13.5"
  apart: [host/signature]
  build:
    error:
      says: 'no instance of function template "in_signature"'
  reason: >
    In a return type, the front end fails to substitute into a braced list that holds a call with {}
    as an argument.

- case: language/pack-of-enclosing-class
  versions: ">=11.8,<=13.5"
  apart: [host/signature]
  build:
    error:
      says: 'no instance of function template "in_signature"'
  reason: >
    In a return type, the front end fails to substitute into a member template whose parameters take
    their types from the class's pack.

- case: language/bindings-captured
  versions: ">=12.0,<=13.5"
  apart: [both/constant]
  build:
    error:
      says: expression must have a constant value
  reason: >
    The front end cannot capture a structured binding during constant evaluation.

- case: language/defaulted-and-deleted
  versions: ">=11.8,<=13.5"
  apart: [both/constant]
  build:
    error:
      says: expression must have a constant value
  reason: >
    The front end cannot evaluate a defaulted copy of an array of classes as a constant; it reports
    too few arguments.

- case: language/designated-union-members
  versions: ">=12.0,<=13.5"
  apart: [both/constant]
  build:
    error:
      says: expression must have a constant value
  reason: >
    During constant evaluation the front end wants the first member of an anonymous union
    initialised, though another is designated.

- case: language/statements-with-initializers
  versions: ">=12.0,<=13.0"
  apart: [both/constant]
  build:
    error:
      says: expression must have a constant value
  reason: >
    The front end takes a local of these statements for run-time storage during constant evaluation.

- case: language/concept-with-packs
  versions: ">=12.9,<=13.5"
  apart: [device/member-of-template, host/member-of-template, host/out-of-line-member]
  build:
    error:
      says: 'no instance of function template ".*::each '
  reason: >
    In a member of a class template, the front end finds a true fold of requires-expressions over a
    parameter pack false.

- case: language/concept-with-packs
  versions: ">=12.0,<=12.8"
  build:
    error:
      says: pack expansion does not make use of any argument packs
    follow-on:
      - says: expected an expression
      - says: 'parameter pack "V" was referenced but not expanded'
      - says: fold expression does not refer to a parameter pack
  reason: >
    The front end does not see that a constrained parameter pack, as in Fits<V>... U, expands the
    pack in its constraint.

- case: language/constinit-dependent-local
  versions: ">=12.0,<=13.5"
  apart:
    - host/default-argument
    - host/generic-lambda
    - host/if-constexpr
    - host/local-class
    - host/member-initializer
    - host/member-of-template
    - host/out-of-line-member
    - host/shadowed-names
  build:
    error:
      says: constinit variable requires dynamic initialization
  reason: >
    The front end takes a constinit local's initialiser for dynamic if it depends on a template
    parameter.

- case: language/ctad-constructors
  versions: ">=11.8,<=13.5"
  apart: [device/member-of-template, host/member-of-template, host/out-of-line-member]
  build:
    error:
      says: '"auto" type is .* for this entity'
    follow-on:
      - says: no instance of overloaded function
  reason: >
    For a member template of a class template, the front end deduces a wrapper around an object
    where it should deduce a copy.

- case: language/ctad-aggregate
  versions: ">=12.0,<=12.1"
  build:
    error:
      says: 'no instance of constructor "Array" matches the argument list'
    follow-on:
      - says: 'no instance of constructor "Pair" matches the argument list'
      - says: too many initializer values
      - says: 'no instance of function template "in_signature"'
      - says: expression must have a constant value
  reason: >
    The front end deduces an aggregate's arguments neither from a string literal for an array member
    nor from designators.

- case: language/ctad-alias
  versions: ">=12.0,<=12.1"
  kind: unimplemented
  build: {crash: 'argument list for alias template "lib::Twin" is missing'}
  reason: This release deduces no arguments through an alias template.

- case: language/ctad-nested-template
  versions: ">=11.8,<=12.2"
  apart: [both, host]
  build: &nested-template
    error:
      says: "invalid use of template-name '.*::Plot::Range' without an argument list"
    follow-on:
      - says: "invalid use of template-name '.*::Pen' without an argument list"
      - says: "scalar object 'a' requires one element in initializer"
      - says: "which is of non-class type 'int'"
      - says: "cannot convert '.*::Pen<int>' to 'int'"
      - says: could not convert
      - says: called in a constant expression
  reason: &nested-template-reason >
    The code that nvcc writes for the host compiler puts typename before the member template's name,
    and gives it no arguments.
  report: https://github.com/NVIDIA/cccl/pull/4163

- case: language/ctad-nested-template
  versions: "13.3"
  apart: [both, host]
  build: *nested-template
  reason: *nested-template-reason

- case: language/ctad-member-of-specialization
  versions: ">=12.2,<=13.5"
  build:
    error:
      says: cannot deduce class template arguments
    follow-on:
      - says: no instance of constructor
  reason: &member-of-specialization >
    The front end cannot deduce the arguments of a member template whose constructor also uses the
    enclosing template's parameter.

- case: language/ctad-member-of-specialization
  versions: ">=11.8,<=12.1"
  build:
    error:
      says: 'no instance of constructor "Inner" matches the argument list'
  reason: *member-of-specialization

- case: language/lambda-empty-pack-init-capture
  versions: ">=12.0,<=13.5"
  build:
    error:
      says: 'identifier "b" is undefined'
    follow-on:
      - says: pack expansion does not make use of any argument packs
  reason: >
    In a generic lambda, the front end forgets an init-capture pack that is empty.

- case: language/lambda-parameter-from-decltype
  versions: ">=11.8,<=13.2"
  apart: [host/function, host/lambda]
  build:
    error:
      says: 'result of decltype qualifier "auto" is not a class'
  reason: >
    Outside a template, the front end does not treat decltype of a lambda's auto parameter as
    dependent.

- case: language/lambda-recaptures-pack
  versions: ">=12.6,<=13.5"
  build:
    error:
      says: '"a" has already been declared'
  reason: >
    The front end takes the elements of an init-capture pack for redeclarations when an inner lambda
    captures it.

- case: language/lambda-recaptures-pack
  versions: ">=12.0,<=12.4"
  build:
    error:
      says: "'__VAR1__a' was not declared in this scope"
    follow-on:
      - says: operand of fold expression has no unexpanded parameter packs
      - says: void value not ignored
  reason: >
    The code that nvcc writes for the host compiler renames an init-capture pack where an inner
    lambda uses it, but not where it is declared.

- case: language/closure-type-as-argument
  versions: ">=12.9,<=13.0"
  host: gcc >=13
  apart: [host/function, host/lambda]
  build:
    error:
      says: cannot convert .*<lambda\(\)>\*' to .*::__T\d+\*'
  reason: >
    With the library of GCC 13 or 14, the code that nvcc writes for the host compiler names a
    closure's type as __T0, which declares a new class.

- case: language/customization-point
  versions: ">=12.9,<=13.0"
  host: gcc >=13
  apart: [host/signature]
  build:
    error:
      says: use of built-in trait .* in function signature
  reason: >
    The code that nvcc writes for the host compiler replaces std::decay_t by the built-in trait that
    GCC's library uses for it, which GCC allows in no signature.

- case: language/argument-address
  versions: ">=11.8,<=13.5"
  run:
    rows:
      host/function: 7 4 5 0 0 0
      host/member-of-template: 7 4 5 0 0 0
      host/out-of-line-member: 7 4 5 0 0 0
      host/default-argument: 7 4 5 0 0 0
      host/member-initializer: 7 4 5 0 0 0
      host/signature: 7 4 5 0 0 0
      host/generic-lambda: 7 4 5 0 0 0
      host/if-constexpr: 7 4 5 0 0 0
      host/shadowed-names: 7 4 5 0 0 0
  reason: >
    The code that nvcc writes for the host compiler drops the parentheses around the argument of a
    decltype(auto) template parameter, so a reference becomes a value.

- case: language/decltype-auto
  versions: ">=11.8,<=13.2"
  run:
    rows:
      host/function: 88 2
      host/member-of-template: 88 2
      host/out-of-line-member: 88 2
      host/default-argument: 88 2
      host/member-initializer: 88 2
      host/local-class: 88 2
      host/lambda: 88 2
      host/generic-lambda: 88 2
      host/shadowed-names: 88 2
      both/function/host: 88 2
      both/constant/host: 88 2
      both/extended-lambda/host: 88 2
  reason: >
    The code that nvcc writes for the host compiler adds parentheses to one initialiser of a
    decltype(auto) variable and drops them from another, so a copy becomes a reference and a
    reference a copy.

- case: language/decltype-auto
  versions: ">=13.3,<=13.5"
  run:
    rows:
      host/function: 56 2
      host/member-of-template: 88 2
      host/out-of-line-member: 88 2
      host/default-argument: 56 2
      host/member-initializer: 56 2
      host/local-class: 56 2
      host/lambda: 56 2
      host/generic-lambda: 56 2
      host/shadowed-names: 56 2
      both/function/host: 56 2
      both/constant/host: 56 2
      both/extended-lambda/host: 56 2
  reason: >
    The code that nvcc writes for the host compiler turns decltype(auto) c((a)) into c(a), so a
    reference becomes a copy. In a class template it also adds parentheses, which make a copy a
    reference.

- case: language/constrained-lambda
  versions: ">=12.8,<=13.1"
  run:
    rows:
      host/function: 153 1
      host/member-of-template: 153 1
      host/out-of-line-member: 153 1
      host/default-argument: 153 1
      host/member-initializer: 153 1
      host/local-class: 153 1
      host/lambda: 153 1
      host/generic-lambda: 153 1
      host/if-constexpr: 153 1
      host/shadowed-names: 153 1
      both/function/host: 153 1
      both/constant/host: 153 1
      both/extended-lambda/host: 153 1
  reason: >
    The code that nvcc writes for the host compiler drops the requires-clause after a lambda's
    parameters, so the lambda accepts any argument.

- case: language/requires-compound-and-nested
  versions: ">=12.9,<=13.0"
  run:
    rows:
      device/member-of-template: 100 10 101
  reason: >
    In a member variable template of a class template, the front end finds a requires-expression
    true for a pointer, though it holds `requires !requires { *u; }`.

- case: language/empty-members
  versions: ">=12.8,<=13.5"
  run:
    rows:
      both/function/device: "5320"
      both/extended-lambda/device: "5320"
      device/function: "5320"
      device/member-of-template: "5320"
      device/kernel: "5320"
      device/kernel-template: "5320"
      device/extended-lambda: "5320"
  reason: >
    In device code, aggregate initialisation leaves 0 in a member that lies in the tail padding of a
    no_unique_address member. The PTX already has the 0.

- case: language/temporary-lifetime
  versions: ">=11.8,<=13.5"
  run:
    rows:
      both/function/device: "25431"
      both/extended-lambda/device: "25431"
      device/function: "25431"
      device/member-of-template: "25431"
      device/kernel: "25431"
      device/kernel-template: "25431"
      device/extended-lambda: "25431"
  reason: >
    In device code, a temporary is destroyed at once although a reference is bound to its member.
    The PTX already has that order.

- case: language/kernel-data-member-argument
  versions: ">=11.8,<=13.2"
  run:
    stdout: |
      launch: cudaErrorInvalidDeviceFunction
    exit: 1
  reason: >
    The launch stub that nvcc writes is specialised for the member's offset, 4L, and not for the
    pointer to the member, so the launch does not reach it.

- case: language/kernel-type-arguments
  versions: ">=11.8,<=13.2"
  run:
    stdout: |
      launch: cudaErrorInvalidDeviceFunction
    exit: 1
  reason: >
    The launch stub that nvcc writes is specialised for a struct __T0 in place of each pointer to a
    member function, so that launch does not reach it.

- case: language/kernel-constraints
  versions: ">=12.9,<=13.5"
  host: gcc 12.2
  kind: unimplemented
  build:
    error: {says: "'__cuda_0' was not declared in this scope"}
  reason: >
    This GCC, with or without nvcc, loses the parameters of an explicit specialisation whose template
    has a requires-expression on them. nvcc's launch stub is such a specialisation.

- case: language/constrained-auto-variable
  versions: ">=13.1,<=13.2"
  build:
    error: {says: 'too few arguments for concept "\w+::traits::Like"'}
  reason: >
    In a range-based for, the front end does not give the deduced type to the concept that
    constrains the variable.

- case: language/typename-after-decltype
  versions: ">=13.3,<=13.4"
  build:
    error: {says: "need 'typename' before 'decltype"}
    follow-on:
      - says: "'Wide' is not a member of|no type named 'Wide' in"
      - says: "no matching function for call to '(Values::Values|in_signature<)"
      - says: could not convert
      - says: call flows off the end of the function
  reason: >
    The code that nvcc writes for the host compiler drops the typename before a name that begins
    with decltype.
