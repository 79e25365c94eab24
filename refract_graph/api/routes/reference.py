"""The OpenAPI description as a page. Swagger UI and ReDoc would load their scripts from elsewhere."""

from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse
from jinja2 import Template

router = APIRouter(include_in_schema=False)

_FOLDER = Path(__file__).parents[1]


@router.get("/docs")
def reference(request: Request) -> HTMLResponse:
    page = Template((_FOLDER / "reference.html").read_text(encoding="utf-8"), autoescape=True)
    return HTMLResponse(page.render(request.app.openapi()))


@router.get("/docs.css")
def style() -> FileResponse:
    return FileResponse(_FOLDER / "reference.css")
