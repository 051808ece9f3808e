"""The figures. Each is a Vega-Lite chart, so the page and the exported files draw the same one."""
