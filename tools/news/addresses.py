"""Where a link may lead."""

import asyncio
import socket
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

# These IPv6 ranges carry an IPv4 address in their last 32 bits: mapped, compatible, translated and NAT64.
_WRAPPERS = tuple(map(IPv6Network, ("::ffff:0:0/96", "::/96", "::ffff:0:0:0/96", "64:ff9b::/96")))
_GLOBAL_UNICAST = IPv6Network("2000::/3")


def is_public(address: str) -> bool:
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address):
        if any(parsed in network for network in _WRAPPERS):
            parsed = IPv4Address(parsed.packed[-4:])
        elif parsed not in _GLOBAL_UNICAST:
            return False
        else:
            parsed = parsed.sixtofour or parsed
    return parsed.is_global and not parsed.is_multicast


async def resolve(host: str) -> list[str]:
    """IPv4 first, because many networks announce IPv6 and do not route it."""
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return sorted(dict.fromkeys(str(entry[4][0]) for entry in found), key=lambda address: ":" in address)
