<?xml version="1.0" encoding="UTF-8"?>
<!-- No borders, so that a window may have any size and place, and no keys but Alt+F4. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme>
    <keepBorder>no</keepBorder>
    <animateIconify>no</animateIconify>
  </theme>
  <desktops><number>1</number></desktops>
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <mouse/>
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>
