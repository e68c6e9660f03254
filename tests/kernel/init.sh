#!/busybox sh
# shellcheck shell=dash disable=SC1091
# The guest's first process: passes for a Pi 4, runs /job/job.sh and switches off.
set -e
/busybox mkdir -p /tools /proc /sys /dev /etc /job /usr /run /var
/busybox --install -s /tools
export PATH=/tools
trap 'poweroff -f' EXIT
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
mkdir -m 1777 /tmp /dev/shm
for dir in bin sbin lib lib64; do ln -s usr/$dir /$dir; done
echo 'root:x:0:0::/tmp/home:/bin/sh' >/etc/passwd
echo 'root:x:0:' >/etc/group
for module in netfs 9pnet 9pnet_virtio 9p configfs irq_sim gpio-sim; do
    insmod /modules/$module.ko
done

mount -t debugfs debugfs /sys/kernel/debug
mount -t configfs configfs /sys/kernel/config
chip=/sys/kernel/config/gpio-sim/header
mkdir $chip $chip/bank
echo 54 >$chip/bank/num_lines
echo pinctrl-bcm2711 >$chip/bank/label
echo 1 >$chip/live

{
    cat /proc/cpuinfo
    printf 'Revision\t: c03114\nModel\t\t: Raspberry Pi 4 Model B Rev 1.4\n'
} >/run/cpuinfo
mount --bind /run/cpuinfo /proc/cpuinfo

# share TAG DIRECTORY: one of the host's directories, read-only, where the host has it.
share() {
    mkdir -p "$2"
    mount -t 9p -o trans=virtio,version=9p2000.L,msize=512000,ro,cache=loose "$1" "$2"
}
mount -t 9p -o trans=virtio,version=9p2000.L,msize=512000 job /job
. /job/job.sh
