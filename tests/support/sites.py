"""A web server on loopback, and feeds and PDFs to serve from it."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from xml.sax.saxutils import escape


class Site:
    """`pages[path]` is a body, or a function of the request handler. `requests` lists each path with its headers."""

    def __init__(self, host="127.0.0.1", port=0, tls=None):
        self.pages, self.requests, self.closing = {}, [], threading.Event()
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                site.requests.append((self.path, self.headers))
                page = site.pages.get(self.path)
                with suppress(ConnectionError):
                    if callable(page):
                        page(self)
                    else:
                        self.answer(page or b"", 200 if page else 404)

            def answer(self, body=b"", status=200, **headers):
                body = body.encode() if isinstance(body, str) else body
                self.send_response(status)
                for name, value in {"Content_Length": len(body), **headers}.items():
                    self.send_header(name.replace("_", "-"), str(value))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *args):
                pass

        self._server = ThreadingHTTPServer((host, port), Handler)
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.url = f"http://{host}:{self.port}"

    @property
    def paths(self):
        return [path for path, _ in self.requests]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


def item(title, date="Thu, 05 Nov 2026 12:00:00 GMT", **fields):
    fields = {"title": title, "pubDate": date, **fields}
    return "<item>" + "".join(f"<{tag}>{escape(text)}</{tag}>" for tag, text in fields.items() if text) + "</item>"


def rss(*items, encoding="utf-8"):
    channel = f"<channel><title>Invented Wire</title>{''.join(items)}</channel>"
    return f'<?xml version="1.0" encoding="{encoding}"?><rss version="2.0">{channel}</rss>'.encode(encoding)


def article_page(title, *paragraphs, head=""):
    body = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    return (
        f"<!DOCTYPE html><html><head><title>{title}</title>{head}</head><body>"
        f'<nav><a href="/">Home</a><a href="/about">About us</a></nav><article><h1>{title}</h1>{body}</article>'
        "<footer>Cookie settings</footer><script>track(1234)</script></body></html>"
    )


def pdf(*pages):
    """A page is a list of lines, or None for a page that holds only an image. The fl ligature is one glyph."""
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[200/fl]>>>>"
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>", font]
    for lines in pages:
        if lines is None:
            stream = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 80> EI Q"
        else:
            shown = " ".join(f"({line}) Tj T*" for line in lines).replace("\ufb02", "\\310")
            stream = f"BT /F1 11 Tf 14 TL 50 750 Td {shown} ET"
        page = f"/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F1 3 0 R>>>>/Contents {len(objects) + 2} 0 R"
        objects += [f"<</Type/Page{page}>>", f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream"]
    text, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    return f"{text}xref\n0 {size}\n{table}trailer<</Size {size}/Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF".encode()
