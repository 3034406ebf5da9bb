# Generated from tools/generate/tables/float_idioms.py. Edit that, and run tools/generate/generate.py.
title: Dividing a float by a constant is not multiplying by its reciprocal
generated: tools/generate/tables/float_idioms.py
rule:
- fp-ieee-arithmetic
kernel: true
std: c++17
mode: optimized
requires:
- rows:
  - fmod/1/edge/folded
  - fmod/2/edge/folded
  - fmod/3/edge/folded
  cuda: '!=11.0'
  because: With CUDA 11.0's libdevice, ptxas folds fmodf of the greatest float into an endless loop.
run:
  rows:
    by/3/edge/run:
      type: float
      value: -0 0x3fd55555 3 0x408aaaab 0x00000001 0x002aaaab 0x7eaaaaaa
    by/3/edge/folded:
      type: float
      value: -0 0x3fd55555 3 0x408aaaab 0x00000001 0x002aaaab 0x7eaaaaaa
    by/3/seeded/run:
      type: float
      value: 0x418df699 0xc112bb09 0x43a7bf55 0x4219250b 0xc3690329 0x4186d8d0 0xc1d42dc5 0xc3185b35
    by/3/seeded/folded:
      type: float
      value: 0x418df699 0xc112bb09 0x43a7bf55 0x4219250b
    by/7/edge/run:
      type: float
      value: -0 0x3f36db6e 0x3fa49249 0x3fedb6db 0 0x00124925 0x7e124924
    by/7/edge/folded:
      type: float
      value: -0 0x3f36db6e 0x3fa49249 0x3fedb6db 0 0x00124925 0x7e124924
    by/7/seeded/run:
      type: float
      value: 0x4051e722 0xc20eeeff 0x3f5ebae0 0xbf3f8cdf 0xc0b2348a 0xc2ef253f 0xc1e04659 0x41644db8
    by/7/seeded/folded:
      type: float
      value: 0x4051e722 0xc20eeeff 0x3f5ebae0 0xbf3f8cdf
    by/10/edge/run:
      type: float
      value: -0 0.5 0x3f666666 0x3fa66666 0 0x000ccccd 0x7dcccccc
    by/10/edge/folded:
      type: float
      value: -0 0.5 0x3f666666 0x3fa66666 0 0x000ccccd 0x7dcccccc
    by/10/seeded/run:
      type: float
      value: 0xc11464e2 0xc01b3012 0xc20ccb18 0x42898be6 0x3e4c866e 0x4028de97 0x411139d6 0xc24dd40b
    by/10/seeded/folded:
      type: float
      value: 0xc11464e2 0xc01b3012 0xc20ccb18 0x42898be6
    by/255/edge/run:
      type: float
      value: -0 0x3ca0a0a1 0x3d109091 0x3d50d0d1 0 0x00008081 0x7b808080
    by/255/edge/folded:
      type: float
      value: -0 0x3ca0a0a1 0x3d109091 0x3d50d0d1 0 0x00008081 0x7b808080
    by/255/seeded/run:
      type: float
      value: 0x3c458491 0x3df11186 0xbf2eb952 0x3f7b97cd 0x3c1cbd52 0x3baf10a2 0xbd476006 0xbcedf6a5
    by/255/seeded/folded:
      type: float
      value: 0x3c458491 0x3df11186 0xbf2eb952 0x3f7b97cd
    by/-5/edge/run:
      type: float
      value: 0 -1 0xbfe66666 0xc0266666 0x80000001 0x8019999a 0xfe4ccccc
    by/-5/edge/folded:
      type: float
      value: 0 -1 0xbfe66666 0xc0266666 0x80000001 0x8019999a 0xfe4ccccc
    by/-5/seeded/run:
      type: float
      value: 0xbe91f3ad 0xbf5a9b6a 0xc072c5da 0xbe5cbb58 0xbf1542a4 0x42bd1ca6 0xbe8f81a8 0xc2c82e6e
    by/-5/seeded/folded:
      type: float
      value: 0xbe91f3ad 0xbf5a9b6a 0xc072c5da 0xbe5cbb58
    by/0.1/edge/run:
      type: float
      value: -0 50 90 130 0x0000001e 0x02200001 inf
    by/0.1/edge/folded:
      type: float
      value: -0 50 90 130 0x0000001e 0x02200001 inf
    by/0.1/seeded/run:
      type: float
      value: 0xc37042cd 0x4474de10 0x437b874c 0xc219d894 0x413803b8 0xc15483fe 0x41b87bfc 0xc537749d
    by/0.1/seeded/folded:
      type: float
      value: 0xc37042cd 0x4474de10 0x437b874c 0xc219d894
    by/2/edge/run:
      type: float
      value: -0 2.5 4.5 6.5 0x00000002 0x00400000 0x7effffff
    by/2/edge/folded:
      type: float
      value: -0 2.5 4.5 6.5 0x00000002 0x00400000 0x7effffff
    by/2/seeded/run:
      type: float
      value: 0x4021b5ef 0x4108cea9 0xc2875393 0x434346f3 0xc2c5c31a 0x3f6b2473 0xc2f4bbb2 0xc2ead5d6
    by/2/seeded/folded:
      type: float
      value: 0x4021b5ef 0x4108cea9 0xc2875393 0x434346f3
    by/0.25/edge/run:
      type: float
      value: -0 20 36 52 0x0000000c 0x01800001 inf
    by/0.25/edge/folded:
      type: float
      value: -0 20 36 52 0x0000000c 0x01800001 inf
    by/0.25/seeded/run:
      type: float
      value: 0x43873d63 0x4512dab7 0xc15b2b79 0xc3bde1ae 0xc4704dbd 0x4520c700 0xc1c3dcc7 0xc2ed26a8
    by/0.25/seeded/folded:
      type: float
      value: 0x43873d63 0x4512dab7 0xc15b2b79 0xc3bde1ae
    by/greatest-power/edge/run:
      type: float
      value: -0 0x01200000 0x01900000 0x01d00000 0 0 0x3fffffff
    by/greatest-power/edge/folded:
      type: float
      value: -0 0x01200000 0x01900000 0x01d00000 0 0 0x3fffffff
    by/greatest-power/seeded/run:
      type: float
      value: 0x00ba378c 0x832bfd89 0x82cd4612 0x035ab55b 0x83add493 0x01bc85d9 0x04282911 0x82c9e415
    by/greatest-power/seeded/folded:
      type: float
      value: 0x00ba378c 0x832bfd89 0x82cd4612 0x035ab55b
    by/least-power/edge/run:
      type: float
      value: -0 inf inf inf 3 0x4b000001 inf
    by/least-power/edge/folded:
      type: float
      value: -0 inf inf inf 3 0x4b000001 inf
    by/least-power/seeded/run:
      type: float
      value: inf inf inf -inf -inf inf inf inf
    by/least-power/seeded/folded:
      type: float
      value: inf inf inf -inf
    fmod/1/edge/run:
      type: float
      value: -0 -0 0.5 0 -0 0 nan
    fmod/1/edge/folded:
      type: float
      value: -0 -0 0.5 0 -0 0 nan
    fmod/2/edge/run:
      type: float
      value: -0 -0 1.5 0 -0 1 nan
    fmod/2/edge/folded:
      type: float
      value: -0 -0 1.5 0 -0 1 nan
    fmod/3/edge/run:
      type: float
      value: -0 -0 2.5 1 -0 0 nan
    fmod/3/edge/folded:
      type: float
      value: -0 -0 2.5 1 -0 0 nan
    fmod/0.1/edge/run:
      type: float
      value: -0 0xbdccccc1 0x3dccccc2 0x3d800000 0xbd4cccd2 0x3d999998 nan
    fmod/0.1/edge/folded:
      type: float
      value: -0 0xbdccccc1 0x3dccccc2 0x3d800000 0xbd4cccd2 0x3d999998 nan
