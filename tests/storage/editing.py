"""A copy of the shipped map, to edit as someone would in Tiled."""

import shutil
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

from game.storage.folders import SHIPPED_MAPS
from game.storage.maps import load_map


class MapCopy:
    def __init__(self, folder):
        shutil.copytree(SHIPPED_MAPS, folder)
        self.path = folder / "miskatonic.tmx"
        self.root = ElementTree.parse(self.path).getroot()

    def layer(self, name):
        return self.root.find(f".//*[@name='{name}']")

    def object(self, name):
        return self.root.find(f".//object[@name='{name}']")

    def set(self, name, key, value):
        """Sets a custom property, or with None removes it."""
        properties = self.object(name).find("properties")
        for old in properties.findall(f"property[@name='{key}']"):
            properties.remove(old)
        if value is not None:
            SubElement(properties, "property", name=key, value=value)

    def draw_road(self, start, end):
        road = SubElement(self.layer("Roads"), "object", id="900", x=str(start[0]), y=str(start[1]))
        SubElement(road, "polyline", points=f"0,0 {end[0] - start[0]},{end[1] - start[1]}")
        return road

    def position(self, name):
        return float(self.object(name).get("x")), float(self.object(name).get("y"))

    def remove_roads(self, name):
        for road in list(self.layer("Roads")):
            if self.object(name).get("id") in [entry.get("value") for entry in road.iter("property")]:
                self.layer("Roads").remove(road)

    def save(self):
        ElementTree.ElementTree(self.root).write(self.path, encoding="utf-8", xml_declaration=True)
        return self.path

    def load(self):
        return load_map(self.save())
