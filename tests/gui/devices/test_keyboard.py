from types import SimpleNamespace

from panda3d.core import ButtonHandle, KeyboardButton

from gui.devices.keyboard import printed_name


def test_an_arrow_is_an_arrow_though_a_windows_input_method_has_unmapped_it():
    def mapped(position):
        return KeyboardButton.ascii_key(position) if len(position) == 1 else ButtonHandle.none()

    layout = SimpleNamespace(get_mapped_button=mapped, get_mapped_button_label=lambda _: "Up")
    assert printed_name(layout, "arrow_up", "") == "arrow_up"
