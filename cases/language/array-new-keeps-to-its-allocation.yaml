title: An array new-expression writes nothing outside the bytes that it asks for
rule: [lang-expr-new, lang-device-code]
kernel: true
std: c++11
run:
  rows:
    # The last element, and the count of bytes that changed outside the allocation.
    constructor: 9 0
    constructor-and-destructor: 9 0
