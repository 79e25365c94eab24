"""The web page, and the OpenAPI description as a page. They hold no data, so they need no token."""

from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse
from jinja2 import Template

router = APIRouter(include_in_schema=False)

_FOLDER = Path(__file__).parents[1]
WEB = _FOLDER.with_name("web")


@router.api_route("/", methods=["GET", "HEAD"])
def web_page() -> FileResponse:
    return FileResponse(WEB / "index.html")


@router.get("/docs")
def reference(request: Request) -> HTMLResponse:
    """Our own, because Swagger UI and ReDoc load their scripts from elsewhere."""
    page = Template((_FOLDER / "reference.html").read_text(encoding="utf-8"), autoescape=True)
    return HTMLResponse(page.render(request.app.openapi()))


@router.get("/docs.css")
def style() -> FileResponse:
    return FileResponse(_FOLDER / "reference.css")
