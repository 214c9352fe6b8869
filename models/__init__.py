"""What things look and sound like. Nothing here needs a window.

Split Soul's `aoi_ren/` and `scenery/` are built with `geometry/` and returned as a `figure/`, and
`gltf_io/` reads and writes model files. Undertale1 has `pixel/` and `sound/`.
"""
