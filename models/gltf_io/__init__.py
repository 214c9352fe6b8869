"""Reading and writing glTF 2.0.

A model is shown right or refused by name. panda3d-gltf trusts its input and misreads much of the
format without a word, so `Model` checks the file and hands it only the plainest of documents.
"""
