import json
from base64 import b64encode
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from hero_forge.engine.evaluation import evaluate
from hero_forge.storage.character_file import open_character
from hero_forge.storage.errors import StorageError
from hero_forge.storage.portrait import read_portrait


def encoded(picture, format="PNG", **options):
    file = BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


@pytest.fixture
def portrait_of(tmp_path):
    def read(data):
        (tmp_path / "face.png").write_bytes(data)
        return read_portrait(tmp_path / "face.png")

    return read


def test_a_photograph_is_turned_upright_and_scaled_and_loses_its_metadata(portrait_of):
    photograph, exif = Image.new("RGB", (3000, 1500), "white"), Image.Exif()
    photograph.paste("black", (0, 0, 1500, 1500))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "private"  # 6: the left side is the top
    jpeg = portrait_of(encoded(photograph, "JPEG", exif=exif, comment="private"))
    picture = Image.open(BytesIO(jpeg))
    assert (picture.format, picture.size) == ("JPEG", (300, 600))
    assert (picture.getpixel((150, 50)), picture.getpixel((150, 550))) == ((0, 0, 0), (255, 255, 255))
    assert b"private" not in jpeg and not picture.getexif()


@pytest.mark.parametrize(
    ("mode", "colour", "options", "grey"),
    [("RGBA", (0, 0, 0, 0), {}, 255), ("P", 0, {"transparency": 0}, 255), ("I;16", 32768, {}, 128)],
)
def test_transparency_is_white_and_deep_grey_stays_grey(portrait_of, mode, colour, options, grey):
    picture = Image.open(BytesIO(portrait_of(encoded(Image.new(mode, (40, 30), colour), **options))))
    assert (picture.size, picture.getpixel((5, 5))) == ((40, 30), (grey,) * 3)


@pytest.mark.parametrize("format", ["WEBP", "GIF", "BMP", "TIFF"])
def test_the_kinds_of_picture_that_people_have_are_taken(portrait_of, format):
    picture = Image.open(BytesIO(portrait_of(encoded(Image.new("RGB", (900, 1200), "blue"), format))))
    assert (picture.format, picture.size) == ("JPEG", (450, 600))
    assert picture.getpixel((9, 9)) == pytest.approx((0, 0, 255), abs=6)


@pytest.mark.parametrize("kind", ["zTXt", "iTXt", "iCCP"])
def test_a_png_with_megabytes_of_metadata_is_taken_and_still_turned_upright(portrait_of, kind):
    history, text, exif = "an edit " * 1_000_000, PngImagePlugin.PngInfo(), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    (text.add_itxt if kind == "iTXt" else text.add_text)("History", history, zip=True)
    metadata = {"icc_profile": history.encode()} if kind == "iCCP" else {"pnginfo": text}
    data = encoded(Image.new("RGB", (40, 30)), exif=exif, **metadata)
    assert kind.encode() in data
    assert Image.open(BytesIO(portrait_of(data))).size == (30, 40)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a PNG, JPEG"),
        (lambda: encoded(Image.new("RGB", (9, 9)), "PCX"), "not a PNG, JPEG"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "Export it as a JPEG"),
        (lambda: encoded(Image.effect_noise((99, 99), 50), "WEBP")[:200], "damaged or cut off"),
        (lambda: encoded(Image.new("1", (9000, 9000)), "TIFF"), "80 megapixels at most"),
        (lambda: encoded(Image.linear_gradient("L"))[:200], "damaged or cut off"),
        (lambda: encoded(Image.new("1", (9000, 9000))), "80 megapixels at most"),
        (lambda: encoded(Image.new("1", (1, 30_001))), "30,000 pixels at most"),
        (lambda: encoded(Image.new("1", (70_000_000, 1))), "30,000 pixels at most"),
        (lambda: bytes(50_000_001), "50 MB at most"),
    ],
)
def test_a_bad_picture_is_refused_by_name(portrait_of, make, cause):
    with pytest.raises(StorageError, match=f"face.png.*{cause}"):
        portrait_of(make())


def test_the_portrait_is_saved_listed_and_duplicated(portrait_of, hero, folder):
    jpeg, plain = portrait_of(encoded(Image.linear_gradient("L"))), hero()
    path = folder.save(evaluate(plain.game, replace(plain.character, portrait=jpeg)), None)
    assert open_character(folder.duplicate(path)).evaluation.character.portrait == jpeg
    assert [listed.portrait for listed in folder.listing()] == [jpeg, jpeg]


@pytest.mark.parametrize(
    "stored", [7, "é", "AAAA", b64encode(encoded(Image.new("L", (601, 1)), "JPEG")).decode()], ids=range(4)
)
def test_a_file_with_a_broken_portrait_says_where_the_fault_is(hero, folder, stored):
    path = folder.save(hero(), None)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"portrait": stored}))
    assert [listed.name for listed in folder.listing() if isinstance(listed.portrait, bytes)] == ["Vasana"]
    with pytest.raises(StorageError, match="at 'portrait'"):
        open_character(path)
