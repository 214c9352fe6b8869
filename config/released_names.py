"""Keeps the module and class names of version 1.0 importable. New code has no use for this file."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_RENDERING, _OFFLINE = "scenes.split_soul.rendering", "scenes.split_soul.offline"


def _into(package: str, old_package: str, modules: str) -> dict[str, str]:
    return {f"{old_package}.{name}": f"{package}.{name}" for name in modules.split()}


# For each old module: the modules that now hold its contents, then any OldName=NewName.
MOVED = {
    **_into("gui.devices", "gui", "gamepad inputs keyboard"),
    **_into("gui.screens", "gui", "hud key_table launcher option_rows options overlays touch_pad"),
    **_into("gui.widgets", "gui", "button drawing icons keycap menu theme"),
    **_into("models.geometry", "models", "cloth form mesh patch plates shapes"),
    **_into("models.scenery", "models", "stage wind"),
    **_into(_RENDERING, "scenes.split_soul", "framing lighting lite pbr scenery showcase underlay"),
    **_into(_OFFLINE, "scenes.split_soul", "dither export loops output sheet"),
    "gui.box": "gui.widgets.rect Box=Rect",
    "gui.copying": "gui.llvmpipe gui.shaders copies_quickly=is_llvmpipe",
    "gui.doze": "gui.widgets.redraw_throttle Doze=RedrawThrottle",
    "gui.layer": "gui.widgets.ui_layer Layer=UiLayer",
    "gui.lettering": "gui.widgets.text Type=TextStyle",
    "gui.sky": "gui.widgets.menu_background",
    "gui.stamp_batch": "gui.sprite_batch StampBatch=SpriteBatch",
    "models.gltf_io.deform": "models.gltf_io.released",
    "models.gltf_io.parts": "models.gltf_io.primitives models.gltf_io.released_part "
    "PartReader=PrimitiveReader",
    "models.gltf_io.plain": "models.gltf_io.geom_nodes",
    "models.geom": "models.geometry.geom models.rigging.released",
    "models.night": "models.scenery.sky",
    "models.paint": "models.scenery.brushwork Painting=Brushwork",
    "models.puppet": "models.rigging.puppet",
    "models.skeleton": "models.rigging.skeleton models.rigging.released",
    "scenes.split_soul.elevations": f"{_OFFLINE}.orthographic",
    "scenes.split_soul.glsl": f"{_RENDERING}.glsl gui.shaders",
    "scenes.split_soul.guest": "scenes.split_soul.loaded_model Guest=LoadedModel invite=load_model",
    "scenes.split_soul.guest_shader": f"{_RENDERING}.model_shader "
    "Coat=RenderPass coats=render_passes",
    "scenes.split_soul.layer": f"{_RENDERING}.render_layer Layer=RenderLayer",
    "scenes.split_soul.props": "scenes.split_soul.figure scenes.split_soul.aoi_ren_figure "
    f"{_RENDERING}.props {_RENDERING}.shadows blot=contact_shadow streak=cast_shadow",
    "scenes.split_soul.stills": f"{_OFFLINE}.render",
    "scenes.split_soul.studio": f"{_OFFLINE}.headless Studio=HeadlessContext Easel=RenderTarget",
    "scenes.undertale1.tape": "scenes.undertale1.replay",
}
# For a function of a moved module: the new name of each renamed argument.
RENAMED_ARGUMENTS = {
    "apply_shaders": {"all_coats": "passes"},
    "draw_sheet": {"studio": "context", "guest_name": "caption"},
    "elevation": {"studio": "context"},
}


class MovedModules:
    """An import hook that makes each module of `MOVED` when it is asked for."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        names = vars(module)
        for word in MOVED[module.__name__].split():
            old, is_renamed, new = word.partition("=")
            if is_renamed:
                names[old] = names[new]
            else:
                names |= {k: v for k, v in vars(import_module(word)).items() if k[0] != "_"}
        for function in names.keys() & RENAMED_ARGUMENTS.keys():
            names[function] = _taking(names[function], RENAMED_ARGUMENTS[function])


def _taking(function: Callable[..., object], renamed: dict[str, str]) -> Callable[..., object]:
    return lambda *args, **named: function(
        *args, **{renamed.get(name, name): value for name, value in named.items()}
    )


sys.meta_path.append(MovedModules())
