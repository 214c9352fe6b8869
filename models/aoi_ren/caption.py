"""What the panel and the sheet say of him."""

from models.figure.caption import Caption

CAPTION = Caption(
    heading="CHARACTER CONCEPT",
    name="Aoi Ren",
    lines=("17 • Korean-Japanese • moonlit ronin design",),
    instruction="Drag anywhere to rotate him.",
    swatches=(
        ("Hair left", "#2b73ff"),
        ("Hair right", "#e13f4e"),
        ("Eye left", "#e13f4e"),
        ("Eye right", "#2b73ff"),
        ("Ronin layers", "#14161f"),
    ),
)
