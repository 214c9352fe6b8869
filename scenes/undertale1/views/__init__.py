"""How Undertale1 looks. Views read the rules and listen to their facts, and never change them.

painter.py picks the view for the screen, which draws into a Frame (frame.py) with no window.
window.py shows that frame. title, archive, room, dialogue, menu and battle are the screens; the
other files each draw one part of a room or of the battle.
"""
