"""Aoi Ren, built in code. `figure.build` returns him. Left and right are his own: his left is +X.

costume         lists the parts from hair, scarf, armour, swords, eyes, head, robes, hakama, limbs
materials       the costume's paints; head_paints has those of his skin, eyes and hair
rig, face       his measurements and joints, and the surface of his face
locks, crest    the shape of one lock of hair, and the emblem on his back
head_surface    a grid with hand-set normals and outline widths, for the head's parts
clips/, stance  how he moves, and the pose that he starts from
expressions     his morphs
spring_bones    what hangs from him and swings
humanoid        his T-pose, and VRM's names for his joints
exported        his materials and meshes as `export` writes them
"""
