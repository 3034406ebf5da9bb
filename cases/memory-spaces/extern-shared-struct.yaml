title: Dynamic shared memory can be declared as a struct
rule: rc-extern-shared-object
tags: reported
reports: https://github.com/llvm/llvm-project/pull/183879
build: observe
run: observe
