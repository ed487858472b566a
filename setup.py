"""Hands the requirements in settings.ini to setuptools."""

from configparser import ConfigParser

from setuptools import find_packages, setup

config = ConfigParser(default_section="none")
config.read("settings.ini", encoding="utf-8")
settings = config["DEFAULT"]

setup(
    packages=find_packages(include=["moe_nb", "moe_nb.*"]),
    package_data={"moe_nb": settings["package_data"].split()},
    install_requires=settings["requirements"].split(),
    extras_require={name: needs.split() for name, needs in config["extras"].items()},
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
