"""The exports in programs that this project did not write. Each proof makes a picture to look at.

python -m tests.proofs.blender PICTURE.png
python -m tests.proofs.three_vrm PICTURE.png [CLIP.vrma | MODEL.glb:CLIP_NAME]...
python -m tests.proofs.mtoon PICTURE.png [AVATAR.vrm]...
"""

import base64
import io
import queue
import sys

from PIL import Image, ImageDraw

from tests.benchmarks import three_peer
from tests.node import package


def page_report(page, folder, order):
    """Opens a three-vrm page in Chromium, with `folder` as its files. Exits if the page fails."""
    orders, results = queue.Queue(), queue.Queue()
    folders = {"npm": package("@pixiv/three-vrm").parents[1], "files": folder, "page": page.parent}
    orders.put(order)
    with (
        three_peer.serve(folders, orders, results) as server,
        three_peer.browser(f"http://127.0.0.1:{server.server_port}/page/{page.name}"),
    ):
        first = results.get(timeout=three_peer.PATIENCE)
        report = first if "error" in first else results.get(timeout=900)
    if "error" in report:
        sys.exit(report["error"])
    return report


def image_of(data_url):
    return Image.open(io.BytesIO(base64.b64decode(data_url.partition(",")[2])))


def contact_sheet(pictures, columns):
    """`pictures` holds (label, image) pairs, all of one size."""
    width, height = pictures[0][1].size
    sheet = Image.new("RGB", (width * columns, height * -(-len(pictures) // columns)))
    for index, (label, picture) in enumerate(pictures):
        corner = index % columns * width, index // columns * height
        sheet.paste(picture, corner)
        ImageDraw.Draw(sheet).text((corner[0] + 8, corner[1] + 6), label, "black", font_size=16)
    return sheet
