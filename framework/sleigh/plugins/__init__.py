"""The built-in plugins. They stand on the public hooks, like anyone's."""

BUILT_IN = {
    "workspace": "sleigh.plugins.workspace_days",
    "packages": "sleigh.plugins.package_days",
    "example-files": "sleigh.plugins.example_files",
    "page-examples": "sleigh.plugins.page_examples",
    "site": "sleigh.plugins.site_inputs",
    "commands": "sleigh.plugins.commands",
}
