from mining.geometry import urls as geometry

pages = [*geometry.pages]
api = [*geometry.api]
