"""Who was first? The daemon beside three usual buzzers, on a real kernel in QEMU."""
