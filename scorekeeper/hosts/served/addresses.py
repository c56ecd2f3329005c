"""This computer's addresses, and listening on one."""

import errno
import re
import socket
from ipaddress import ip_address

import ifaddr

from scorekeeper.hosts.start import CannotStart

LOOPBACK = "127.0.0.1"
_VIRTUAL = re.compile(
    "virtual|vbox|vmnet|vmware|vethernet|hyper-v|docker|^br-|^bridge|^veth|^virbr|tun|^tap", re.I
)
_USUAL_PORTS = range(8517, 8537)


def url(address: str, port: int) -> str:
    return f"http://{f'[{address}]' if ':' in address else address}:{port}/"


def local_addresses() -> dict[str, str]:
    """With their adapters' names. They are read from the adapters, so no packet is sent."""
    found = {
        ip.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    }

    def real_home_network_first(address: str) -> tuple[bool, bool]:
        return bool(_VIRTUAL.search(found[address])), not address.startswith("192.168.")

    return {address: found[address] for address in sorted(found, key=real_home_network_first)}


def listen(address: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for number in _USUAL_PORTS if port is None else [port]:
        try:
            listener = socket.create_server((address, number), family=family)
        except OSError as error:
            # Windows reserves some of the usual ports, and then the next may be free.
            if error.errno == errno.EACCES and port is not None:
                raise CannotStart(f"port {number} is reserved: choose one above 1023") from None
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise CannotStart(f"{address} is not an address of this computer") from None
        else:
            # Otherwise a short answer can wait 40 ms for the one before it to be acknowledged.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise CannotStart(f"port {number} is in use by another program: choose another with --port")
