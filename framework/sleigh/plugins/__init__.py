"""The built-in plugins. They stand on the public hooks, like anyone's."""

BUILT_IN = {
    "workspace": "sleigh.plugins.workspace_days",
    "programs": "sleigh.plugins.programs",
    "packages": "sleigh.plugins.package_days",
    "aocd-days": "sleigh.plugins.aocd_days",
    "example-files": "sleigh.plugins.example_files",
    "page-examples": "sleigh.plugins.page_examples",
    "site": "sleigh.plugins.site_inputs",
    "aocd-cache": "sleigh.plugins.aocd_cache",
    "last-times": "sleigh.plugins.last_times",
    "commands": "sleigh.plugins.commands",
}
