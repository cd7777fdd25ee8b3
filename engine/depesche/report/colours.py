"""The powers' colours: of their units on the map, and of their names in every report."""

POWER_COLOURS = {
    "AUSTRIA": "#d9381a",
    "ENGLAND": "#c81e78",
    "FRANCE": "#1d63cf",
    "GERMANY": "#45403c",
    "ITALY": "#1f8f3c",
    "RUSSIA": "#7040b0",
    "TURKEY": "#f2ab00",
}
