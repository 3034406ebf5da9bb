title: A device variable with C linkage may be declared inside a namespace
rule: link-host-handle
note: Its symbol has no trace of the namespace, but source code can name it only through it.
run:
  stdout: |
    copy: cudaSuccess
    rate=400
