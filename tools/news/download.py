"""Downloads several addresses at once, each within a deadline and a size limit, and only from where it may."""

import asyncio
import base64
import os
import zlib
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, aclosing
from dataclasses import dataclass, field
from typing import NamedTuple

import httpx

from refract_graph.state.errors import InputError
from refract_graph.tools.news import addresses
from refract_graph.tools.settings.sources import FetchSettings

MAX_REDIRECTS = 10
_HEADERS = {"User-Agent": "refract-graph (feed reader)", "Accept": "*/*", "Accept-Encoding": "gzip"}
_CONNECT_S = 5


class DownloadError(InputError):
    """The message is the cause alone; the caller adds the address."""


@dataclass(frozen=True)
class Wanted:
    url: str
    trusted: bool = False
    """The operator gave this address, so it may be a private one."""
    headers: Mapping[str, str] = field(default_factory=dict)


class Download(NamedTuple):
    url: str
    """After redirects."""
    body: bytes
    headers: Mapping[str, str]
    not_modified: bool = False


def download_all(
    wanted: Sequence[Wanted], settings: FetchSettings, on_done: Callable[[], None] = lambda: None
) -> list[Download | DownloadError]:
    """In the order asked. A thread of its own runs the event loop, since the caller's may be running one."""

    def run() -> list[Download | DownloadError]:
        # Unlike asyncio.run, closing the loop does not wait for a name lookup that hangs.
        loop = asyncio.new_event_loop()
        try:
            return loop.run_until_complete(_Downloader(settings).all(wanted, on_done))
        finally:
            loop.run_until_complete(loop.shutdown_asyncgens())
            loop.close()

    if not wanted:
        return []
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(run).result()


class _Downloader:
    def __init__(self, settings: FetchSettings) -> None:
        self._settings = settings
        self._turns = asyncio.Semaphore(settings.workers)
        # Requests go to addresses and not names, so a connection kept for one site could be reused for another.
        limits, verify = httpx.Limits(max_keepalive_connections=0), httpx.create_ssl_context()
        self._direct = httpx.AsyncHTTPTransport(verify=verify, limits=limits)
        try:
            proxy = settings.proxy.get_secret_value() if settings.proxy else None
            self._proxied = httpx.AsyncHTTPTransport(verify=verify, proxy=proxy) if proxy else None
        except (ValueError, ImportError, httpx.InvalidURL) as error:
            raise InputError("fetch.proxy is not a proxy's address. Write it as http://host:port.") from error

    async def all(self, wanted: Sequence[Wanted], on_done: Callable[[], None]) -> list[Download | DownloadError]:
        async def one(item: Wanted) -> Download | DownloadError:
            async with self._turns:
                result = await self._explained(item)
            on_done()
            return result

        async with AsyncExitStack() as transports:
            for transport in filter(None, (self._direct, self._proxied)):
                await transports.enter_async_context(transport)
            return await asyncio.gather(*map(one, wanted))

    async def _explained(self, wanted: Wanted) -> Download | DownloadError:
        try:
            async with asyncio.timeout(self._settings.timeout_s):
                return await self._follow(wanted)
        except DownloadError as error:
            return error
        except (TimeoutError, httpx.TimeoutException):
            cause = f"timed out: no complete answer in {self._settings.timeout_s:g} s (fetch.timeout_s)"
        except (httpx.InvalidURL, ValueError, OverflowError):
            return DownloadError("not a valid web address")
        except zlib.error:
            return DownloadError("the compressed answer is damaged")
        except (httpx.HTTPError, OSError) as error:
            cause = f"cannot be reached: {str(error).rstrip('.') or type(error).__name__}"
        is_behind_proxy = not self._proxied and (os.environ.get("HTTPS_PROXY") or os.environ.get("https_proxy"))
        return DownloadError(f"{cause}; to use a proxy, set fetch.proxy" if is_behind_proxy else cause)

    async def _follow(self, wanted: Wanted) -> Download:
        url = httpx.URL(wanted.url)
        own_host = url.host if wanted.trusted else None
        for _ in range(MAX_REDIRECTS + 1):
            found = await self._addresses(url)
            is_public = all(map(addresses.is_public, found))
            if is_public:
                own_host = None  # A public site cannot hand the operator's trust to a private one.
            elif url.host != own_host and not self._settings.allow_private:
                raise DownloadError(
                    f"refused: {url.host} is a private or local address. To allow those, set fetch.allow_private"
                )
            async with aclosing(await self._send(url, found, is_public, wanted.headers)) as response:
                if not response.has_redirect_location:
                    return await self._read(url, response, is_conditional=bool(wanted.headers))
                url = url.join(response.headers["location"])
        raise DownloadError(f"more than {MAX_REDIRECTS} redirects")

    async def _addresses(self, url: httpx.URL) -> list[str]:
        if url.scheme not in ("http", "https") or not url.host:
            raise DownloadError("refused: only http and https addresses are followed")
        if (url.port or 0) >= 2**16:
            raise DownloadError("not a valid web address")
        try:
            return await addresses.resolve(url.raw_host.decode())
        except OSError:
            if self._proxied:
                return []  # Behind a proxy, outside names are often known to the proxy alone.
            raise

    async def _send(
        self, url: httpx.URL, found: list[str], is_public: bool, extra: Mapping[str, str]
    ) -> httpx.Response:
        headers = {**_HEADERS, **extra, "Host": url.netloc.decode()}
        if url.userinfo:
            headers["Authorization"] = f"Basic {base64.b64encode(f'{url.username}:{url.password}'.encode()).decode()}"
        if self._proxied and is_public:
            return await self._proxied.handle_async_request(httpx.Request("GET", url, headers=headers))
        # Connect to the address that was checked. Asking for the name again could give another one.
        for address in found:
            is_last = address == found[-1]
            options = {"sni_hostname": url.raw_host.decode(), "timeout": {"connect": None if is_last else _CONNECT_S}}
            request = httpx.Request("GET", url.copy_with(host=address), headers=headers, extensions=options)
            try:
                return await self._direct.handle_async_request(request)
            except (httpx.ConnectError, httpx.ConnectTimeout):
                if is_last:
                    raise
        raise DownloadError(f"{url.host} has no address")

    async def _read(self, url: httpx.URL, response: httpx.Response, *, is_conditional: bool) -> Download:
        if response.status_code == httpx.codes.NOT_MODIFIED and is_conditional:
            return Download(str(url), b"", response.headers, not_modified=True)
        if not response.is_success:
            meaning = httpx.codes.get_reason_phrase(response.status_code)
            raise DownloadError(f"the server answered {response.status_code} {meaning}".strip())
        limit, body = int(self._settings.max_mb * 2**20), bytearray()
        too_large = DownloadError(f"larger than the limit of {self._settings.max_mb:g} MB (fetch.max_mb)")
        # Raw, because httpx would inflate a small piece to any size before we could count it.
        async for piece in response.aiter_raw():
            body += piece
            if len(body) > limit:
                raise too_large
        content = _inflated(bytes(body), response.headers.get("content-encoding", "").lower(), limit + 1)
        if len(content) > limit:
            raise too_large
        return Download(str(url), content, response.headers)


def _inflated(body: bytes, encoding: str, most: int) -> bytes:
    if body.startswith(b"\x1f\x8b") or (encoding == "deflate" and body.startswith(b"x")):
        inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
    elif encoding == "deflate":
        inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    elif encoding in ("br", "zstd"):
        raise DownloadError(f"the answer is compressed with {encoding}, which was not asked for")
    else:
        return body
    content = inflater.decompress(body, most)
    if len(content) < most and not inflater.eof:
        raise zlib.error
    return content
