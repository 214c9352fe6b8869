window-title Forgotten Build
# X11 desktops match a window to its menu entry and icon by these.
x-wm-class forgotten-build
x-wm-class-name forgotten-build
load-display pandagl
audio-library-name p3openal_audio

# Buffers keep their exact size, so that one game pixel is one texel.
textures-power-2 none

# Only offscreen buffers need depth, and an unused depth buffer slows a software driver.
framebuffer-depth false
depth-bits 0

# Nothing here is loaded through a plug-in, and looking for them slows the start.
loader-support-entry-points false
