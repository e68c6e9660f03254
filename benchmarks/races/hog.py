"""Takes all the CPU that the guest will give it, at little cost to the host.

The guest's clock counts instructions, and QEMU runs none faster than x86's no-op.
"""

import ctypes
import mmap

NOPS = 30
LOOP = b"\x90" * NOPS + bytes([0xEB, 256 - NOPS - 2])  # and a jump back to the first

if __name__ == "__main__":
    code = mmap.mmap(-1, len(LOOP), prot=mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC)
    code.write(LOOP)
    print(flush=True)
    ctypes.CFUNCTYPE(None)(ctypes.addressof(ctypes.c_char.from_buffer(code)))()
