"""Turning a picture into the small JPEG that a character file holds."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from hero_forge.storage.errors import StorageError, explained

MAX_MEGABYTES = 50
MAX_MEGAPIXELS = 80
MAX_PIXELS_A_SIDE = 30_000  # each line of pixels costs memory, however short it is
SIDE = 600  # two inches at 300 dots an inch
_FORMATS = ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"]
_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_METADATA = b"tEXt", b"zTXt", b"iTXt", b"iCCP"
_HEIC = b"ftypheic", b"ftypheix"


def read_portrait(path: Path) -> bytes:
    """Upright, on white, at most SIDE pixels each way, and with no metadata. Raises StorageError."""
    name = f"“{path.name}”"
    with explained(f"{name} could not be opened"):
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise StorageError(f"{name} is too large: a picture is {MAX_MEGABYTES} MB at most.")
        if not path.is_file():
            raise StorageError(f"{name} is a folder or a device, not a picture.")
        data = path.read_bytes()
    if data[4:12] in _HEIC:
        raise StorageError(f"{name} is a HEIC photograph, which cannot be read. Export it as a JPEG first.")
    with _decoding(name):
        picture: Image.Image = Image.open(BytesIO(_without_png_metadata(data)), formats=_FORMATS)
        if picture.width * picture.height > MAX_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        if max(picture.size) > MAX_PIXELS_A_SIDE:
            raise StorageError(f"{name} is too large: a side is {MAX_PIXELS_A_SIDE:,} pixels at most.")
        picture.draft(None, (2 * SIDE, 2 * SIDE))
        picture = ImageOps.exif_transpose(picture)
        if picture.mode.startswith("I"):  # converting 16-bit grey would clip it to white
            picture = picture.point(lambda level: level / 256)
        picture = picture.convert("RGBA")
        picture.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    on_white = Image.new("RGB", picture.size, "white")
    on_white.paste(picture, mask=picture)
    jpeg = BytesIO()
    on_white.save(jpeg, "JPEG", quality=85, optimize=True)
    return jpeg.getvalue()


def _without_png_metadata(data: bytes) -> bytes:
    """Editors leave megabytes of history in a PNG, and Pillow refuses to unpack that much."""
    if not data.startswith(_PNG):
        return data
    kept = bytearray(_PNG)
    at = len(_PNG)
    while (kind := data[at + 4 : at + 8]).isalpha():
        end = at + 12 + int.from_bytes(data[at : at + 4])  # its length, kind and checksum take 12
        if kind not in _PNG_METADATA:
            kept += data[at:end]
        at = end
    return bytes(kept)


def is_portrait(data: bytes) -> bool:
    """Whether it is a whole JPEG, no larger than those that `read_portrait` makes."""
    try:
        with _decoding("It"):
            picture = Image.open(BytesIO(data), formats=["JPEG"])
            return max(picture.size) <= SIDE and picture.load() is not None
    except StorageError:
        return False


@contextmanager
def _decoding(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about metadata, or a size that is checked here
            yield
    except StorageError:
        raise
    except Image.DecompressionBombError:
        raise StorageError(
            f"{name} is too large: a picture is {MAX_MEGAPIXELS} megapixels at most."
        ) from None
    except UnidentifiedImageError:
        raise StorageError(f"{name} is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture.") from None
    except Exception as error:  # Pillow has no one error for a damaged file.
        raise StorageError(f"{name} is damaged or cut off.") from error
