"""Aoi Ren, built in code. `figure.build` returns him. Left and right are his own: his left is +X.

costume         lists the parts from hair, scarf, armour, swords, eyes, head, robes, hakama, limbs
materials       his paints
rig, face       his measurements and joints, and the surface of his face
clips/, stance  how he moves, and the pose that he starts from
expressions     his morphs
spring_bones    what hangs from him and swings
humanoid        his T-pose, and VRM's names for his joints
"""
