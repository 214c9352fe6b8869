"""The exports in programs that this project did not write. Each proof makes a picture to look at.

python -m tests.proofs.blender PICTURE.png
python -m tests.proofs.three_vrm PICTURE.png [CLIP.vrma | MODEL.glb:CLIP_NAME]...
python -m tests.proofs.mtoon PICTURE.png [AVATAR.vrm]...
"""

from PIL import Image, ImageDraw


def contact_sheet(pictures, columns):
    """`pictures` holds (label, image) pairs, all of one size."""
    width, height = pictures[0][1].size
    sheet = Image.new("RGB", (width * columns, height * -(-len(pictures) // columns)))
    for index, (label, picture) in enumerate(pictures):
        corner = index % columns * width, index // columns * height
        sheet.paste(picture, corner)
        ImageDraw.Draw(sheet).text((corner[0] + 8, corner[1] + 6), label, "black", font_size=16)
    return sheet
