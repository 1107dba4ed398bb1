import click

repro = click.Command("repro")
hunt = click.Command("hunt")
