lang-device-code:
  text: nvcc supports every language feature of the standard that it is given, in device code
    too, apart from the restrictions that the Guide lists.
  kind: must-accept
  sources:
    - title: CUDA Programming Guide, C++ Language Support
      url: https://docs.nvidia.com/cuda/cuda-programming-guide/05-appendices/cpp-language-support.html

lang-extended-lambda:
  text: A lambda that is marked __device__ or __host__ __device__ in a host function can be
    a kernel's argument. It captures by value, and its enclosing function and captured types
    must be ones that can be named from outside.
  kind: 'must-accept; runtime result: values'
  sources:
    - title: 'CUDA Programming Guide, C++ Language Support: Extended Lambdas, Extended Lambda
      Restrictions'
      url: https://docs.nvidia.com/cuda/cuda-programming-guide/05-appendices/cpp-language-support.html

lang-basic-lookup-argdep:
  text: An unqualified call also looks in the namespaces and among the friends of its arguments'
    classes, their bases and their template arguments.
  sources:
    - title: C++ working draft, [basic.lookup.argdep]
      url: https://eel.is/c++draft/basic.lookup.argdep

lang-basic-lookup-elab:
  text: A name after struct, class, union or enum is looked up among types alone.
  sources:
    - title: C++ working draft, [basic.lookup.elab]
      url: https://eel.is/c++draft/basic.lookup.elab

lang-basic-lookup-qual:
  text: 'A name after a scope is looked up in that scope, and one after a bare :: in the global
    namespace.'
  sources:
    - title: C++ working draft, [basic.lookup.qual]
      url: https://eel.is/c++draft/basic.lookup.qual

lang-basic-scope-pdecl:
  text: A name is declared from the end of its declarator, and from there hides those of outer
    scopes.
  sources:
    - title: C++ working draft, [basic.scope.pdecl]
      url: https://eel.is/c++draft/basic.scope.pdecl

lang-class-access:
  text: Access is checked for the names that the program writes, and not for what they stand
    for.
  sources:
    - title: C++ working draft, [class.access]
      url: https://eel.is/c++draft/class.access

lang-class-base-init:
  text: A constructor initialises each base and member as its list says, or else by the default
    member initialiser, or it delegates to another.
  sources:
    - title: C++ working draft, [class.base.init]
      url: https://eel.is/c++draft/class.base.init

lang-class-bit:
  text: A bit-field has a constant width, an integral or enumeration type, and perhaps a default
    initialiser.
  sources:
    - title: C++ working draft, [class.bit]
      url: https://eel.is/c++draft/class.bit

lang-class-compare:
  text: A defaulted comparison compares the bases and then the members, in order.
  sources:
    - title: C++ working draft, [class.compare]
      url: https://eel.is/c++draft/class.compare

lang-class-conv-fct:
  text: A conversion function is named by its target type. An explicit one serves only casts,
    direct initialisation and conditions.
  sources:
    - title: C++ working draft, [class.conv.fct]
      url: https://eel.is/c++draft/class.conv.fct

lang-class-copy-elision:
  text: A local object or parameter that is returned by name is treated as an rvalue.
  sources:
    - title: C++ working draft, [class.copy.elision]
      url: https://eel.is/c++draft/class.copy.elision

lang-class-dtor:
  text: A destructor may be called explicitly, by any name of its class's type.
  sources:
    - title: C++ working draft, [class.dtor]
      url: https://eel.is/c++draft/class.dtor

lang-class-free:
  text: A new-expression uses its class's allocation function, unless it begins with ::.
  sources:
    - title: C++ working draft, [class.free]
      url: https://eel.is/c++draft/class.free

lang-class-friend:
  text: A friend may use its class's private names, and may be defined in the class.
  sources:
    - title: C++ working draft, [class.friend]
      url: https://eel.is/c++draft/class.friend

lang-class-inhctor-init:
  text: An inherited constructor initialises its own base, and the rest is initialised as by
    a default constructor.
  sources:
    - title: C++ working draft, [class.inhctor.init]
      url: https://eel.is/c++draft/class.inhctor.init

lang-class-local:
  text: A class may be defined in a function, and may use that function's types and constants.
  sources:
    - title: C++ working draft, [class.local]
      url: https://eel.is/c++draft/class.local

lang-class-mi:
  text: An object holds one subobject for each of its virtual bases, however many paths lead
    there.
  sources:
    - title: C++ working draft, [class.mi]
      url: https://eel.is/c++draft/class.mi

lang-class-static-data:
  text: A static data member is one object for its class; an inline or constexpr one is defined
    where it is declared.
  sources:
    - title: C++ working draft, [class.static.data]
      url: https://eel.is/c++draft/class.static.data

lang-class-temporary:
  text: Temporaries are destroyed in reverse order at the end of their full expression, unless
    a reference extends their life.
  sources:
    - title: C++ working draft, [class.temporary]
      url: https://eel.is/c++draft/class.temporary

lang-class-union:
  text: A union holds one member at a time, and the members of an anonymous one belong to the
    scope around it.
  sources:
    - title: C++ working draft, [class.union]
      url: https://eel.is/c++draft/class.union

lang-class-virtual:
  text: A virtual call reaches the final overrider, unless the function's name is qualified.
  sources:
    - title: C++ working draft, [class.virtual]
      url: https://eel.is/c++draft/class.virtual

lang-conv-ptr:
  text: A null pointer constant converts to the null value of any pointer type.
  sources:
    - title: C++ working draft, [conv.ptr]
      url: https://eel.is/c++draft/conv.ptr

lang-cpp-subst:
  text: A macro's arguments replace its parameters, and __VA_OPT__ gives its text only if there
    are variable arguments.
  sources:
    - title: C++ working draft, [cpp.subst]
      url: https://eel.is/c++draft/cpp.subst

lang-dcl-align:
  text: An entity takes the strictest alignment that its specifiers name.
  sources:
    - title: C++ working draft, [dcl.align]
      url: https://eel.is/c++draft/dcl.align

lang-dcl-ambig-res:
  text: What could be either a declaration or an expression is a declaration.
  sources:
    - title: C++ working draft, [dcl.ambig.res]
      url: https://eel.is/c++draft/dcl.ambig.res

lang-dcl-attr-grammar:
  text: An attribute belongs to the entity or statement that its position selects.
  sources:
    - title: C++ working draft, [dcl.attr.grammar]
      url: https://eel.is/c++draft/dcl.attr.grammar

lang-dcl-attr-likelihood:
  text: likely and unlikely may mark a statement or a label, and do not change its meaning.
  sources:
    - title: C++ working draft, [dcl.attr.likelihood]
      url: https://eel.is/c++draft/dcl.attr.likelihood

lang-dcl-attr-nouniqueaddr:
  text: A no_unique_address member may share storage with others, and each keeps its own value.
  sources:
    - title: C++ working draft, [dcl.attr.nouniqueaddr]
      url: https://eel.is/c++draft/dcl.attr.nouniqueaddr

lang-dcl-constexpr:
  text: A constexpr function or variable may be used in constant expressions, and a consteval
    function is called only in them.
  sources:
    - title: C++ working draft, [dcl.constexpr]
      url: https://eel.is/c++draft/dcl.constexpr

lang-dcl-constinit:
  text: A constinit variable is initialised before any code runs, and is not const.
  sources:
    - title: C++ working draft, [dcl.constinit]
      url: https://eel.is/c++draft/dcl.constinit

lang-dcl-enum:
  text: An enumeration has the values of its underlying type, and a scoped one keeps its enumerators
    to itself.
  sources:
    - title: C++ working draft, [dcl.enum]
      url: https://eel.is/c++draft/dcl.enum

lang-dcl-fct:
  text: A function's type comes from its parameters, qualifiers and return type, which may trail.
    An auto parameter makes it a template, and a this parameter names its object.
  sources:
    - title: C++ working draft, [dcl.fct]
      url: https://eel.is/c++draft/dcl.fct

lang-dcl-fct-def-coroutine:
  text: A function that uses co_await, co_yield or co_return is a coroutine, which its promise
    type drives.
  sources:
    - title: C++ working draft, [dcl.fct.def.coroutine]
      url: https://eel.is/c++draft/dcl.fct.def.coroutine

lang-dcl-fct-def-default:
  text: A defaulted function behaves as the implicit one would.
  sources:
    - title: C++ working draft, [dcl.fct.def.default]
      url: https://eel.is/c++draft/dcl.fct.def.default

lang-dcl-fct-def-delete:
  text: A deleted function takes part in overload resolution, and choosing it is an error.
  sources:
    - title: C++ working draft, [dcl.fct.def.delete]
      url: https://eel.is/c++draft/dcl.fct.def.delete

lang-dcl-fct-def-general:
  text: In a function, __func__ is an array that holds an implementation-defined name; the Guide
    lists it as supported.
  sources:
    - title: C++ working draft, [dcl.fct.def.general]
      url: https://eel.is/c++draft/dcl.fct.def.general

lang-dcl-fct-default:
  text: A default argument's names are bound where it is declared, and it is evaluated at each
    call that needs it.
  sources:
    - title: C++ working draft, [dcl.fct.default]
      url: https://eel.is/c++draft/dcl.fct.default

lang-dcl-fct-spec:
  text: A constructor or conversion function is explicit if the condition of its specifier is
    true.
  sources:
    - title: C++ working draft, [dcl.fct.spec]
      url: https://eel.is/c++draft/dcl.fct.spec

lang-dcl-init:
  text: The form of an initialiser decides how it initialises. Empty parentheses value-initialise,
    and a prvalue initialises its target directly.
  sources:
    - title: C++ working draft, [dcl.init]
      url: https://eel.is/c++draft/dcl.init

lang-dcl-init-aggr:
  text: An aggregate's elements take its initialisers in order or by designator, and the rest
    take their defaults or empty braces.
  sources:
    - title: C++ working draft, [dcl.init.aggr]
      url: https://eel.is/c++draft/dcl.init.aggr

lang-dcl-init-list:
  text: The elements of a braced list are evaluated from left to right, and initialise an aggregate,
    a list or a constructor's parameters.
  sources:
    - title: C++ working draft, [dcl.init.list]
      url: https://eel.is/c++draft/dcl.init.list

lang-dcl-link:
  text: Declarations of one name with C linkage are one entity, in whichever namespaces they
    stand.
  sources:
    - title: C++ working draft, [dcl.link]
      url: https://eel.is/c++draft/dcl.link

lang-dcl-meaning:
  text: Each declarator builds its own type from the declaration's specifiers.
  sources:
    - title: C++ working draft, [dcl.meaning]
      url: https://eel.is/c++draft/dcl.meaning

lang-dcl-mptr:
  text: A pointer to a member is declared with its class, and may point to data or to a function.
  sources:
    - title: C++ working draft, [dcl.mptr]
      url: https://eel.is/c++draft/dcl.mptr

lang-dcl-pre:
  text: A static assertion whose condition is true has no effect.
  sources:
    - title: C++ working draft, [dcl.pre]
      url: https://eel.is/c++draft/dcl.pre

lang-dcl-ref:
  text: A reference to a reference, made through an alias or a parameter, is an rvalue reference
    only if both are.
  sources:
    - title: C++ working draft, [dcl.ref]
      url: https://eel.is/c++draft/dcl.ref

lang-dcl-spec-auto:
  text: auto is deduced as a template argument is, and decltype(auto) as by decltype. The result
    must meet any constraint.
  sources:
    - title: C++ working draft, [dcl.spec.auto]
      url: https://eel.is/c++draft/dcl.spec.auto

lang-dcl-struct-bind:
  text: A structured binding names an array's elements, a tuple-like class's values or a class's
    members.
  sources:
    - title: C++ working draft, [dcl.struct.bind]
      url: https://eel.is/c++draft/dcl.struct.bind

lang-dcl-type-class-deduct:
  text: A class template's name without arguments stands for the specialisation that its initialiser
    deduces.
  sources:
    - title: C++ working draft, [dcl.type.class.deduct]
      url: https://eel.is/c++draft/dcl.type.class.deduct

lang-dcl-type-decltype:
  text: decltype gives the declared type of an unparenthesised name, and otherwise a type that
    shows the value category.
  sources:
    - title: C++ working draft, [dcl.type.decltype]
      url: https://eel.is/c++draft/dcl.type.decltype

lang-dcl-typedef:
  text: An alias is another name for its type, and the first one for an unnamed class names
    it for linkage.
  sources:
    - title: C++ working draft, [dcl.typedef]
      url: https://eel.is/c++draft/dcl.typedef

lang-enum-udecl:
  text: using enum declares all of an enumeration's enumerators in its own scope.
  sources:
    - title: C++ working draft, [enum.udecl]
      url: https://eel.is/c++draft/enum.udecl

lang-except-handle:
  text: An exception goes to the first handler that matches its type or a base of it.
  sources:
    - title: C++ working draft, [except.handle]
      url: https://eel.is/c++draft/except.handle

lang-except-pre:
  text: A function's try block covers its body and a constructor's initialisers.
  sources:
    - title: C++ working draft, [except.pre]
      url: https://eel.is/c++draft/except.pre

lang-except-spec:
  text: A function is non-throwing if the condition of its noexcept is true, and that is part
    of its type.
  sources:
    - title: C++ working draft, [except.spec]
      url: https://eel.is/c++draft/except.spec

lang-expr-await:
  text: co_await passes its operand through await_transform and operator co_await, and gives
    the result of await_resume.
  sources:
    - title: C++ working draft, [expr.await]
      url: https://eel.is/c++draft/expr.await

lang-expr-call:
  text: The expression that names a function is evaluated before the arguments.
  sources:
    - title: C++ working draft, [expr.call]
      url: https://eel.is/c++draft/expr.call

lang-expr-cast:
  text: A cast in parentheses does what the first fitting named cast would, and may reach an
    inaccessible base.
  sources:
    - title: C++ working draft, [expr.cast]
      url: https://eel.is/c++draft/expr.cast

lang-expr-cond:
  text: A conditional converts its operands to a common type, and is an lvalue if both then
    are.
  sources:
    - title: C++ working draft, [expr.cond]
      url: https://eel.is/c++draft/expr.cond

lang-expr-const:
  text: A constant expression has the value that evaluating it would give, and may allocate,
    call virtual functions and change its own objects.
  sources:
    - title: C++ working draft, [expr.const]
      url: https://eel.is/c++draft/expr.const

lang-expr-dynamic-cast:
  text: dynamic_cast finds a subobject of the most derived object, or gives a null pointer.
  sources:
    - title: C++ working draft, [expr.dynamic.cast]
      url: https://eel.is/c++draft/expr.dynamic.cast

lang-expr-mptr-oper:
  text: .* and ->* select from an object the member that a pointer names.
  sources:
    - title: C++ working draft, [expr.mptr.oper]
      url: https://eel.is/c++draft/expr.mptr.oper

lang-expr-new:
  text: A new-expression allocates an object or an array, and initialises it as a declaration
    would.
  sources:
    - title: C++ working draft, [expr.new]
      url: https://eel.is/c++draft/expr.new

lang-expr-prim-fold:
  text: A fold joins a pack's elements by one operator, from the left or the right. Only &&,
    || and the comma can fold nothing.
  sources:
    - title: C++ working draft, [expr.prim.fold]
      url: https://eel.is/c++draft/expr.prim.fold

lang-expr-prim-lambda:
  text: A lambda makes a closure whose call operator has its parameters, template parameters,
    specifiers and body.
  sources:
    - title: C++ working draft, [expr.prim.lambda]
      url: https://eel.is/c++draft/expr.prim.lambda

lang-expr-prim-lambda-capture:
  text: A lambda captures variables, packs, initialisers and its object, by copy or by reference.
  sources:
    - title: C++ working draft, [expr.prim.lambda.capture]
      url: https://eel.is/c++draft/expr.prim.lambda.capture

lang-expr-prim-lambda-closure:
  text: Each lambda has a class type of its own. One without captures converts to a function
    pointer, and from C++20 can be built and assigned.
  sources:
    - title: C++ working draft, [expr.prim.lambda.closure]
      url: https://eel.is/c++draft/expr.prim.lambda.closure

lang-expr-prim-paren:
  text: Parentheses group an expression, and keep its type, value and category.
  sources:
    - title: C++ working draft, [expr.prim.paren]
      url: https://eel.is/c++draft/expr.prim.paren

lang-expr-prim-req:
  text: A requires-expression is true if each of its requirements is valid and met.
  sources:
    - title: C++ working draft, [expr.prim.req]
      url: https://eel.is/c++draft/expr.prim.req

lang-expr-sizeof:
  text: sizeof gives a size without evaluating its operand, and sizeof... counts a pack.
  sources:
    - title: C++ working draft, [expr.sizeof]
      url: https://eel.is/c++draft/expr.sizeof

lang-expr-type-conv:
  text: A type followed by parentheses or braces makes a value of that type, which auto deduces.
  sources:
    - title: C++ working draft, [expr.type.conv]
      url: https://eel.is/c++draft/expr.type.conv

lang-expr-typeid:
  text: typeid gives the dynamic type of a polymorphic glvalue, and does not evaluate any other
    operand.
  sources:
    - title: C++ working draft, [expr.typeid]
      url: https://eel.is/c++draft/expr.typeid

lang-expr-unary-noexcept:
  text: The noexcept operator is true if nothing in its operand may throw.
  sources:
    - title: C++ working draft, [expr.unary.noexcept]
      url: https://eel.is/c++draft/expr.unary.noexcept

lang-lex-ccon:
  text: A character literal has its prefix's type and the value of its character or escape.
  sources:
    - title: C++ working draft, [lex.ccon]
      url: https://eel.is/c++draft/lex.ccon

lang-lex-ext:
  text: A literal with a suffix is a call of the literal operator for that suffix.
  sources:
    - title: C++ working draft, [lex.ext]
      url: https://eel.is/c++draft/lex.ext

lang-lex-fcon:
  text: A floating literal has its suffix's type. Its value is exact if the type can hold it,
    and otherwise a neighbour, which IEEE 754 makes the nearest.
  sources:
    - title: C++ working draft, [lex.fcon]
      url: https://eel.is/c++draft/lex.fcon

lang-lex-icon:
  text: An integer literal has the first type, of those for its base and suffix, that holds
    its value.
  sources:
    - title: C++ working draft, [lex.icon]
      url: https://eel.is/c++draft/lex.icon

lang-lex-string:
  text: A string literal is an array of its prefix's code units, and neighbours are joined after
    their escapes are read.
  sources:
    - title: C++ working draft, [lex.string]
      url: https://eel.is/c++draft/lex.string

lang-namespace-def:
  text: Members of an inline or unnamed namespace can be used as members of the namespace around
    it.
  sources:
    - title: C++ working draft, [namespace.def]
      url: https://eel.is/c++draft/namespace.def

lang-namespace-udecl:
  text: A using-declaration makes names of a namespace or a base, constructors too, visible
    in its own scope.
  sources:
    - title: C++ working draft, [namespace.udecl]
      url: https://eel.is/c++draft/namespace.udecl

lang-namespace-udir:
  text: A using-directive lets the unqualified lookups that follow it see a namespace's names.
  sources:
    - title: C++ working draft, [namespace.udir]
      url: https://eel.is/c++draft/namespace.udir

lang-over-call:
  text: An object is called through its class's operator(), which from C++23 may be static.
  sources:
    - title: C++ working draft, [over.call]
      url: https://eel.is/c++draft/over.call

lang-over-literal:
  text: A literal operator takes a value, a string and its length, raw text, or characters as
    template arguments.
  sources:
    - title: C++ working draft, [over.literal]
      url: https://eel.is/c++draft/over.literal

lang-over-match-class-deduct:
  text: Class template arguments are deduced by overload resolution among constructors, guides
    and, from C++20, an aggregate's elements, also through an alias.
  sources:
    - title: C++ working draft, [over.match.class.deduct]
      url: https://eel.is/c++draft/over.match.class.deduct

lang-over-match-funcs:
  text: A member function's qualifiers decide which objects it can be called for.
  sources:
    - title: C++ working draft, [over.match.funcs]
      url: https://eel.is/c++draft/over.match.funcs

lang-over-match-list:
  text: Braces try the initializer-list constructors before all others, unless they are empty
    and there is a default constructor.
  sources:
    - title: C++ working draft, [over.match.list]
      url: https://eel.is/c++draft/over.match.list

lang-over-match-oper:
  text: An overloaded operator's operands are ordered as for the built-in one, and comparisons
    may be rewritten by <=> and ==.
  sources:
    - title: C++ working draft, [over.match.oper]
      url: https://eel.is/c++draft/over.match.oper

lang-over-oper:
  text: An operator function is called by its operator or by its name, and keeps the operator's
    precedence.
  sources:
    - title: C++ working draft, [over.oper]
      url: https://eel.is/c++draft/over.oper

lang-over-sub:
  text: From C++23 operator[] takes any number of arguments.
  sources:
    - title: C++ working draft, [over.sub]
      url: https://eel.is/c++draft/over.sub

lang-stmt-dcl:
  text: A static or thread-local variable in a block is initialised once, when control first
    passes it.
  sources:
    - title: C++ working draft, [stmt.dcl]
      url: https://eel.is/c++draft/stmt.dcl

lang-stmt-if:
  text: An if may begin with an initialiser. In a template if constexpr does not instantiate
    the branch that it discards, and if consteval asks whether evaluation is constant.
  sources:
    - title: C++ working draft, [stmt.if]
      url: https://eel.is/c++draft/stmt.if

lang-stmt-jump:
  text: A jump out of a scope destroys that scope's objects in reverse order.
  sources:
    - title: C++ working draft, [stmt.jump]
      url: https://eel.is/c++draft/stmt.jump

lang-stmt-pre:
  text: An init-statement may be a declaration, an expression or, from C++23, an alias.
  sources:
    - title: C++ working draft, [stmt.pre]
      url: https://eel.is/c++draft/stmt.pre

lang-stmt-ranged:
  text: A range-based for keeps its range alive, and walks from its begin to its end, which
    may differ in type.
  sources:
    - title: C++ working draft, [stmt.ranged]
      url: https://eel.is/c++draft/stmt.ranged

lang-temp-alias:
  text: A specialisation of an alias template is the type that substituting its arguments gives.
  sources:
    - title: C++ working draft, [temp.alias]
      url: https://eel.is/c++draft/temp.alias

lang-temp-arg-nontype:
  text: A constant template argument is converted to its parameter's type, which may be integral,
    an enumeration, a pointer, a reference and, from C++20, floating or a structural class.
  sources:
    - title: C++ working draft, [temp.arg.nontype]
      url: https://eel.is/c++draft/temp.arg.nontype

lang-temp-arg-template:
  text: A class or alias template is an argument for a template parameter that is at least as
    specialised as it is.
  sources:
    - title: C++ working draft, [temp.arg.template]
      url: https://eel.is/c++draft/temp.arg.template

lang-temp-arg-type:
  text: Any type may be a template argument, even one that is local, unnamed or incomplete.
  sources:
    - title: C++ working draft, [temp.arg.type]
      url: https://eel.is/c++draft/temp.arg.type

lang-temp-concept:
  text: A concept names a constraint on its template arguments.
  sources:
    - title: C++ working draft, [temp.concept]
      url: https://eel.is/c++draft/temp.concept

lang-temp-constr-decl:
  text: A declaration's constraints come from its type constraints and requires-clauses, and
    it is used only where all hold.
  sources:
    - title: C++ working draft, [temp.constr.decl]
      url: https://eel.is/c++draft/temp.constr.decl

lang-temp-constr-order:
  text: Of two declarations that are otherwise alike, the one whose constraints subsume the
    other's is chosen.
  sources:
    - title: C++ working draft, [temp.constr.order]
      url: https://eel.is/c++draft/temp.constr.order

lang-temp-deduct:
  text: Template arguments are deduced from a call, and an invalid substitution in the signature
    only removes the candidate.
  sources:
    - title: C++ working draft, [temp.deduct]
      url: https://eel.is/c++draft/temp.deduct

lang-temp-deduct-guide:
  text: A deduction guide says which specialisation its parameters deduce.
  sources:
    - title: C++ working draft, [temp.deduct.guide]
      url: https://eel.is/c++draft/temp.deduct.guide

lang-temp-deduct-type:
  text: Deduction matches the forms of types, with their bounds and packs, and skips the contexts
    that deduce nothing.
  sources:
    - title: C++ working draft, [temp.deduct.type]
      url: https://eel.is/c++draft/temp.deduct.type

lang-temp-dep:
  text: Unqualified lookup in a template does not look into a dependent base.
  sources:
    - title: C++ working draft, [temp.dep]
      url: https://eel.is/c++draft/temp.dep

lang-temp-expl-spec:
  text: A template, or a member of a class template, may be specialised explicitly.
  sources:
    - title: C++ working draft, [temp.expl.spec]
      url: https://eel.is/c++draft/temp.expl.spec

lang-temp-explicit:
  text: A specialisation may be instantiated explicitly, or declared extern, and access is not
    checked for the names that do so.
  sources:
    - title: C++ working draft, [temp.explicit]
      url: https://eel.is/c++draft/temp.explicit

lang-temp-friend:
  text: A friend may be a template or a specialisation, and one that is defined in a class template
    is defined when the class is instantiated.
  sources:
    - title: C++ working draft, [temp.friend]
      url: https://eel.is/c++draft/temp.friend

lang-temp-func-order:
  text: Of two function templates that match equally well, the more specialised is chosen.
  sources:
    - title: C++ working draft, [temp.func.order]
      url: https://eel.is/c++draft/temp.func.order

lang-temp-inst:
  text: A member, a default argument or a class is instantiated only when it is needed.
  sources:
    - title: C++ working draft, [temp.inst]
      url: https://eel.is/c++draft/temp.inst

lang-temp-local:
  text: In a class template, its own name is the current specialisation, or the template where
    a template is wanted.
  sources:
    - title: C++ working draft, [temp.local]
      url: https://eel.is/c++draft/temp.local

lang-temp-mem:
  text: A member template may be defined outside its class, after the parameters of each enclosing
    template.
  sources:
    - title: C++ working draft, [temp.mem]
      url: https://eel.is/c++draft/temp.mem

lang-temp-names:
  text: The keyword template says that a dependent name is a template, and the first > outside
    brackets ends the arguments.
  sources:
    - title: C++ working draft, [temp.names]
      url: https://eel.is/c++draft/temp.names

lang-temp-param:
  text: A template parameter is a type, a constant or a template. It may be unnamed, constrained
    or deduced by auto, and may have a default.
  sources:
    - title: C++ working draft, [temp.param]
      url: https://eel.is/c++draft/temp.param

lang-temp-res:
  text: A dependent name is a type only after typename, or from C++20 where only a type can
    stand. Other names are bound where the template is defined.
  sources:
    - title: C++ working draft, [temp.res]
      url: https://eel.is/c++draft/temp.res

lang-temp-spec-partial:
  text: The most specialised partial specialisation that matches, and whose constraints hold,
    is used.
  sources:
    - title: C++ working draft, [temp.spec.partial]
      url: https://eel.is/c++draft/temp.spec.partial

lang-temp-type:
  text: Template-ids with equivalent arguments name the same specialisation, however they are
    spelled.
  sources:
    - title: C++ working draft, [temp.type]
      url: https://eel.is/c++draft/temp.type

lang-temp-variadic:
  text: A pack expansion repeats its pattern for each element of the packs in it, in every list
    that allows one.
  sources:
    - title: C++ working draft, [temp.variadic]
      url: https://eel.is/c++draft/temp.variadic
